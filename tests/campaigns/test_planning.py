"""The planner's plans as the player sees them."""

from helpers import FULL_VOYAGE
from rich.text import Text

from kl_tracker.rules.distant_lands import plan_search

CROWDED = (
    "kingdom: [fk:38]\nfleet: [18, {card: 5, stage: 3}, {card: 83, stage: 3}, 17, 25, 29, 148, 57-61, 70, 79]"
)


def test_plans_that_are_the_same_are_shown_once(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    found = kl.json("plan --keep 57,137")
    assert [plan["aim"] for plan in found["plans"]] == ["score", "growth", "cheapest"]
    assert [choice["aims"] for choice in found["choices"]] == [["score", "growth"], ["cheapest"]]
    assert kl("plan").count("Total") == 1 and "The best plan for every aim" in kl("plan")


def test_cards_that_differ_for_one_reason_share_it(kl):
    # One route. Two persons give the home goal 2 fame each; Distant Shore can still grow by 10.
    kl.table("kingdom: [fk:38]\nfleet: [18, 17, 148, 57]")
    found = kl.json("plan")
    stakes = {difference["id"]: difference["stakes"] for difference in found["differences"]}
    assert (stakes["dl:17"]["fame"], stakes["dl:17"]["seats"]) == (2, 1)
    assert (stakes["dl:57"]["growth"], stakes["dl:57"]["seats"]) == (10, 2)
    assert found["room"] == {"routes": 1, "routes_used": 1, "seats_used": 2, "places": 0, "places_used": 0}
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    reasons = kl.json("plan --keep 57,137")["reasons"]
    said = [(one["reason"], *one["fates"]) for one in reasons]
    assert len(said) == len(set(said)) < sum(len(one["cards"]) for one in reasons)


def test_the_plans_fit_one_screen_and_the_detail_ends_with_the_totals(kl, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    for more in ("", "--keep 57,137"):
        with monkeypatch.context() as terminal:
            terminal.setenv("TTY_COMPATIBLE", "1")
            terminal.setenv("TERM", "xterm")
            lines = Text.from_ansi(kl(f"plan {more}")).plain.splitlines()
        assert len(lines) <= 22 and max(map(len, lines)) <= 80
    detail = kl("plan --keep 57,137 --detail")
    assert "Where they differ" in detail and detail.splitlines()[-3].startswith("Total")


def test_a_plan_that_is_not_proved_says_so(kl, monkeypatch):
    kl.table(CROWDED)
    for at, rule in enumerate(["2 per person", "3 per land", "2 per seafaring"] * 3):
        kl(f"add 'Promo {at}' --tags {'person' if at % 2 else 'land'} --rule '{rule}'")
    assert kl.json("plan")["proved"] and "best plan found" not in kl("plan")
    monkeypatch.setattr(plan_search, "MAX_KNAPSACKS", 0)
    assert not kl.json("plan")["proved"] and "best plan found" in kl("plan")


def test_going_home_with_rounds_left_is_warned_of(kl):
    def warned():
        lines = kl.json("finish --dry-run")["lines"]
        return any(line["tone"] == "warning" and "rounds left" in line["text"] for line in lines)

    kl.table("fleet: [18, 17]\nnext_card: 40")
    assert warned() and kl.json("plan")["rounds_remain"]
    kl.table("fleet: [18, 17]\nnext_card: 91")
    assert not warned()
    kl.table("fleet: [18, 17]")
    assert not warned()


def test_fiddlers_green_and_the_library_gain_nothing_from_the_journey_home(kl):
    kl.table(
        "kingdom: [{card: 'am:5', stage: 4, marks: 3}]\n"
        "fleet: [{card: 'ad:2', stage: 4, marks: 2}, 18, {card: 'rw:29', stage: 4}, {card: 'ad:7', stage: 4},"
        " {card: 'ad:11', stage: 4}, {card: 'me:15', stage: 4}]"
    )
    result = kl.json("finish --plan", kl.file("plan.yaml", "trade: [18]\njoin: ['me:15']"))
    # Purged: Royal Ship 0, the cloak 2 x 5, the outpost 5 + 2 x 2.
    assert (result["purged"], result["purge_fame"]) == (["ad:7", "dl:18", "rw:29"], 19)
    # Library 20 + 6, Fiddler's Green 10, the stone that cannot be destroyed 20, the Viking 5.
    assert result["kingdom_fame"] == 61 and kl.total() == 80
    assert (kl.cards()["ad:2"]["marks"], kl.cards()["am:5"]["marks"]) == (2, 3)


def test_the_apprentice_comes_home_while_merlin_lives(kl):
    for table, joined in (
        ("kingdom: [{card: 'ad:4', stage: 4}]\nfleet: ['ad:27']", ["ad:27"]),
        ("fleet: ['ad:27', 'ad:4']", []),
    ):
        kl.table(table)
        assert kl.json("finish --dry-run")["joined"] == joined


def test_using_a_crate_with_negative_fame_is_shown_as_a_gain(kl):
    # A used crate is destroyed, not purged, so its -3 fame no longer counts.
    kl.table("kingdom: [fk:38]\nfleet: [87, {card: 144, stage: 4, marks: 6}]")
    kl("write 87 --force -- -3")
    reasons = {one["id"]: one["reason"] for one in kl.json("plan --aim cheapest")["differences"]}
    assert reasons["dl:87"].endswith("used: 1 place, +3 fame")


def test_a_written_plan_says_how_to_settle_what_it_does_not_know(kl):
    kl("new Voyage --from", kl.file("table.yaml", "fleet: [74, 29]"))
    shown = kl("plan --out", kl.folder / "plan.yaml")
    assert "To enter it, run kl type." in shown and "run kl check and plan again" in shown
