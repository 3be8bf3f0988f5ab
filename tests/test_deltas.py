"""Tests the deltas in which the history stores each move."""

from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from kl_tracker.deltas import apply_delta, delta
from kl_tracker.rules.state.kingdom import CardState, Progress

LISTS = st.lists(st.sampled_from(["x" * 40, "y" * 40, "z" * 40, 1, {"fame": None}]), max_size=8)
# As in a record, each key has one type of value.
FLAT = {"number": st.integers(2, 4), "list": LISTS, "edits": LISTS}
OBJECTS = st.fixed_dictionaries({}, optional=FLAT | {"inner": st.fixed_dictionaries({}, optional=FLAT)})


@given(OBJECTS, OBJECTS)
def test_a_delta_leads_from_the_old_object_to_the_new(old, new):
    assert apply_delta(old, delta(old, new)) == new


def test_a_long_list_is_stored_by_its_edits():
    notes = [letter * 100 for letter in "abcde"]
    assert delta({"notes": notes}, {"notes": [*notes[1:], "f"]}) == {
        "notes": {"edits": [{"at": 0, "drop": 1, "put": []}, {"at": 5, "drop": 0, "put": ["f"]}]}
    }
    with pytest.raises(ValueError, match="outside"):
        apply_delta({"notes": notes}, {"notes": {"edits": [{"at": 6, "drop": 0, "put": []}]}})


def fields_outside_lists(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield name, field
            yield from fields_outside_lists(field.annotation)
    elif getattr(annotation, "__origin__", None) is not tuple:
        for argument in get_args(annotation):
            yield from fields_outside_lists(argument)


def test_a_stored_field_that_may_be_none_has_that_as_its_default():
    """In a delta, None sets a field back to its default."""
    fields = [*fields_outside_lists(Progress), *fields_outside_lists(CardState)]
    nullable = [(name, field.default) for name, field in fields if type(None) in get_args(field.annotation)]
    assert nullable and [name for name, default in nullable if default is not None] == []
