"""Tests that a player's own set may write its steps in the current format or an earlier one."""

import pytest
import yaml
from pydantic import ValidationError

from kl_tracker.cards.steps import Step

SET = """
id: promo
name: Promos
cards:
  - number: 1
    stages:
      - stage: 1
        name: Tax Collector
        effects:
          - type: activated
            does: Crosses out.
            steps: [{do: cross_out, what: stays in play, target: {count: 1, formerly: {among: all}}}]
"""


def step_with(field):
    return Step.model_validate(yaml.safe_load(f"{{do: cross_out, {field}}}"), context={"set": "promo"})


def test_a_set_with_what_and_formerly_loads_and_plays(kl):
    (kl.home / "sets").mkdir()
    (kl.home / "sets" / "promo.yaml").write_text(SET, encoding="utf-8")
    kl.table("kingdom: ['promo:1', 'fk:1:4']")
    kl("use promo:1")
    crossed = kl.kingdom().cards["fk:1"].markings[4].crossed
    assert (crossed.stays_in_play, crossed.production) == (True, {})


@pytest.mark.parametrize("field", ["crosses: stays_in_play", "what: stays in play", "what: Stays in play"])
def test_stays_in_play_is_crossed_out_and_no_production(field):
    assert step_with(field).crosses == "stays_in_play"


@pytest.mark.parametrize("field", ["crosses: fmae", "what: fmae"])
def test_a_step_that_crosses_out_nothing_known_is_refused(field):
    with pytest.raises(ValidationError, match="crosses"):
        step_with(field)
