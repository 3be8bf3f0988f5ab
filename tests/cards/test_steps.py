import pytest

SET = """
id: promo
name: Promos
cards:
  - number: 1
    stages:
      - stage: 1
        name: Tax Collector
        effects: [{type: activated, does: Crosses out., steps: [{do: cross_out, %s, target: {count: 1}}]}]
"""


def with_set(kl, field):
    (kl.home / "sets").mkdir()
    (kl.home / "sets" / "promo.yaml").write_text(SET % field)


@pytest.mark.parametrize("field", ["crosses: stays_in_play", "what: stays in play", "what: Stays in play"])
def test_stays_in_play_is_crossed_out_and_no_production(kl, field):
    with_set(kl, field)
    kl.table("kingdom: ['promo:1', 'fk:1:4']")
    kl("use promo:1")
    crossed = kl.kingdom().cards["fk:1"].wear[4].crossed
    assert (crossed.stays_in_play, crossed.production) == (True, {})


@pytest.mark.parametrize("field", ["crosses: fmae", "what: fmae"])
def test_a_step_that_crosses_out_nothing_known_is_refused(kl, field):
    with_set(kl, field)
    assert "crosses" in kl.refused("data check")
