"""Tests the results that one game keeps for the next."""

from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import CardState


def test_an_equal_kingdom_is_compared_only_once_and_a_change_is_still_noticed(game, monkeypatch):
    earlier = game.holding("fk:1 fk:2 fk:3").play
    earlier.cached("answer", lambda: "kept")
    later = Play(earlier.catalogue, earlier.kingdom.model_copy(deep=True), earlier=earlier)
    assert later.cached("answer", lambda: "new") == "kept"
    with monkeypatch.context() as patch:
        patch.setattr(CardState, "__eq__", lambda *_: False)
        assert later.cached("answer", lambda: "new") == "kept"
    later.update_card("fk:1", place="destroyed")
    assert later.cached("answer", lambda: "new") == "new"
    assert earlier.cached("answer", lambda: "new") == "kept"
