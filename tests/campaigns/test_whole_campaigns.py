"""Recorded campaigns, played through the public commands from the first round to the last sticker."""

import pytest
from helpers import FIXTURES, catalogue, replay, sample

RECORDS = sorted((FIXTURES / "campaigns").glob("*.txt"))


@pytest.mark.parametrize("record", sample(RECORDS), ids=lambda path: path.stem)
def test_a_recorded_campaign(kl, record):
    replay(kl, record)
    assert kl.json("doctor")["problems"] == []
    log = " ".join(line for entry in kl.json("log")["entries"] for line in entry["lines"])
    for card in catalogue().cards.values():
        if card.parchment and card.number <= (catalogue().sets[card.set].last_in_order or -1):
            assert f"Read the parchment {card.stage(1).name} ({card.id})" in log.replace(
                f"({card.number})", f"({card.id})"
            )
    end, moves = kl.kingdom(), len(kl.json("log")["entries"]) - 1
    kl(f"undo {moves}")
    assert kl.kingdom().cards == {}
    kl(f"redo {moves}")
    assert kl.kingdom() == end


@pytest.mark.slow
def test_one_kingdom_fills_all_ten_places(kl):
    replay(kl, FIXTURES / "campaigns" / "whole-kingdom" / "ten-places.txt")
    status = kl.json("status")
    assert (status["playing"], status["expansions_played"]) == (None, 10)
    assert "All 10 places" in kl.refused("round")
    assert kl.json("doctor")["problems"] == []
    end = kl.kingdom()
    kl("export", kl.folder / "whole.json")
    kl("import", kl.folder / "whole.json")
    assert kl.kingdom() == end
