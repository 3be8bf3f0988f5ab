import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from helpers import FULL_VOYAGE
from terminal import ENTER, Terminal


def go_away(kl, days):
    at = (datetime.now(UTC) - timedelta(days=days)).isoformat(timespec="seconds")
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection, connection:
        connection.execute("UPDATE history SET at = ?", (at,))


def notes(kl):
    return [(note["round"], note["text"]) for note in kl.json("status")["briefing"]["notes"]]


def test_after_a_pause(kl):
    kl.table("{kingdom: [1, 2, 13, 56, {card: 27, tally: 21}], next_card: 59}", "--base")
    kl("turn 1")
    kl("note --campaign save for the castle")
    assert "Last played" not in kl("status")
    go_away(kl, 16)
    briefing = kl.json("status")["briefing"]
    assert [(threat["id"], threat["if_in_play"]) for threat in briefing["threats"]] == [("fk:56", True)]
    assert [reward["id"] for reward in briefing["rewards"]] == ["fk:27"]
    wanted = [
        "2 weeks ago",
        "Upgraded Wild Grass (1)",
        "save for the castle",
        "Plague (56), if in play",
        "Export",
    ]
    assert all(words in kl("status") for words in wanted)
    prompt = Terminal("play").shows("kl>")
    assert all(words in prompt.text for words in wanted)
    assert prompt.press("q" + ENTER).ends() == 0


def test_the_fullest_status_fits_a_screen(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    kl("discover 39 48 49 54 109 112 113 --force")
    kl("note --campaign", "a long note " * 60)
    go_away(kl, 3)
    shown = kl("status").splitlines()
    assert len(shown) <= 22 and max(map(len, shown)) <= 80 and shown[-1].startswith("Next")


def test_a_round_gathers_notes_and_the_campaign_has_one(kl):
    kl("new A --base")
    kl("round")
    for line in ("--campaign old", "--campaign new", "--round one", "--round two"):
        kl(f"note {line}")
    assert notes(kl) == [(None, "new"), (1, "one"), (1, "two")]
    kl("round")
    kl("note --round three")
    assert notes(kl) == [(None, "new"), (2, "three")]
    kl("note --round")
    kl("note --campaign")
    assert notes(kl) == [(1, "one"), (1, "two")]
    assert "no note" in kl.refused("note --campaign")
    kl("undo")
    assert (None, "new") in notes(kl)


def test_status_names_what_is_played(kl):
    kl("new A --base")
    status = kl.json("status")
    assert (status["playing"], status["expansions_played"]) == ("Base game", 0)
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    assert kl.json("status")["playing"] == "Distant Lands"
    kl.plainly("finish --plan", FULL_VOYAGE / "plan.yaml")
    status = kl.json("status")
    assert (status["playing"], status["expansions_played"]) == (None, 2)


def test_a_number_is_doubted_until_the_kingdom_is_known(kl):
    looks = ("status", "score", "list", "path", "deck", "upgrades", "fleet")
    kl("new A")
    kl("discover 21")
    assert [look for look in looks if kl(look).count("unknown") != 1] == []
    kl("add Rest --pile 60 --fame 200")
    assert [look for look in looks if "unknown" in kl(look)] == [*looks[:4]]  # its fame may be stale
