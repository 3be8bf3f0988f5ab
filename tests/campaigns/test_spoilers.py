"""Every output is swept for the titles of undiscovered cards."""

import re
from random import Random

import pytest
from fastapi.testclient import TestClient
from helpers import catalogue, command_names
from prompt_toolkit.document import Document

from kl_tracker.cli.prompt import loop
from kl_tracker.web.app import build


def forbidden(held):
    """Titles of other cards, less those that a held card bears or speaks of."""
    said = " ".join(catalogue().cards[card_id].model_dump_json() for card_id in held)
    said += " ".join(card_set.name for card_set in catalogue().sets.values())  # a box shows its name
    titles = {
        stage.name
        for card in catalogue().cards.values()
        for stage in card.stages
        if re.search(r"\w{3}", stage.name)
    }
    return re.compile("|".join(rf"\b{re.escape(title)}\b" for title in titles - {"___"} if title not in said))


def outputs(kl, held):
    lines = [
        "status",
        "list",
        "score",
        "log",
        "path",
        "changes",
        "keyword",
        "stickers",
        "campaigns",
        "plan",
        "doctor",
    ]
    lines += [
        "finish --dry-run",
        "search set:dl",
        "search -zzz",
        "search convoi",
        "search tag:expeditio",
        "card convoi",
    ]
    lines += [
        "card hoarding",
        "turn rats",
        "round",
        "plan --keep 150",
        "discover 160",
        "discover parrot",
        "data check",
    ]
    lines += [f"keyword {keyword.name}" for keyword in catalogue().keywords]
    for card_id in [*held, "dl:146", "fk:108", "dl:159"]:
        lines += [f"card {card_id}", f"tree {card_id}", f"search leads-to:{card_id}", f"turn {card_id} 9"]
    lines += [f"{move} dl:146" for move in ("mark", "use", "undiscover", "purge", "move --to fleet")]
    for line in lines:
        for form in ("", " --json"):
            before = len(kl.stored()[2]), kl.stored()[0]
            result = kl.run(line + form)
            if (
                len(kl.stored()[2]),
                kl.stored()[0],
            ) != before:  # a round that asked nothing has discovered cards
                yield kl("undo") + kl("log")
            else:
                yield result.out + result.err
    for name in ("x.yaml", "x.json", "x.csv", "x.html"):
        kl("export", kl.folder / name)
        yield (kl.folder / name).read_text(encoding="utf-8")
    for typed in ("card ", "card c", "turn ", f"turn {held[0]} ", "search ", "discover "):
        yield str(
            [(c.text, c.display_meta_text) for c in loop._Completer().get_completions(Document(typed), None)]
        )
    client = TestClient(build(kl.tracker))
    pages = [
        "/",
        "/?q=convoi",
        "/round",
        "/more",
        "/score",
        "/glossary",
        "/keyword/Discover",
        "/plan",
        "/card/dl:146",
    ]
    yield from (client.get(page).text for page in [*pages, *(f"/card/{card_id}" for card_id in held)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_output_names_an_undiscovered_card(kl, seed):
    ordinary = [
        card.id
        for card in catalogue().cards.values()
        if not card.parchment and card.id not in ("dl:146", "fk:108")
    ]
    held = list({*Random(seed).sample(ordinary, 8), "dl:2", "dl:86", "dl:58"})
    kl.table(f"{{fleet: {held}, destroyed: [{'dl:0'!r}]}}")
    kl("discover fk:108")
    kl("undo")
    kl("destroy dl:146")
    leak = forbidden(held)
    assert leak.search(kl("search set:dl --spoilers")), "the sweep would find nothing"
    for output in outputs(kl, held):
        assert not (found := leak.search(output)), (found, output[:300])


def test_a_dry_run_does_not_show_what_the_last_round_would_discover(kl):
    kl.table("{fleet: [121], next_card: 63}")
    kl("round")
    shown = kl("finish --dry-run -a round-end=yes") + kl("finish --dry-run -a round-end=yes --json")
    assert "dl:124" not in kl.cards() and "card 124" in shown
    assert not forbidden(list(kl.cards())).search(shown)


def test_help_names_no_card(kl):
    for name in ["", *command_names()]:
        assert not (found := forbidden([]).search(kl(f"{name} --help"))), (name, found)


def test_hidden_matches_are_counted_and_the_setting_shows_them(kl):
    assert kl.json("card 83") == {"id": "dl:83", "number": "83", "hidden": True, "stages": [], "place": "box"}
    kl.table("kingdom: [77]")
    found = kl.json("search tag:expedition")
    assert ([card["id"] for card in found["cards"]], found["hidden"]) == (["dl:77"], 4)
    kl("config spoilers on")
    assert len(kl.json("search tag:expedition")["cards"]) == 5
    assert kl.json("card 83 --no-spoilers")["hidden"]


def test_a_card_as_scripts_see_it(kl):
    wanted = ("stage", "name", "tags", "permanent", "negative", "fame", "keywords", "leads_to")
    stage = kl.json("card 83 --spoilers")["stages"][1]
    assert [stage[key] for key in wanted] == [
        2,
        "Shipyard",
        ["building"],
        False,
        False,
        0,
        ["Activated Effect", "Discover"],
        ["dl:100"],
    ]
    tree = kl.json("tree 83 --spoilers")
    assert [leaf["id"] for leaf in tree["leads_to"][0]["leads_to"]] == ["dl:101", "dl:102"]
