"""The commands and JSON fields that scripts may rely on, as the manual spells them."""

import pytest
from helpers import FULL_VOYAGE

FAMES = "kingdom_fame fleet_fame purged_fame total"
FINISH = "joined purged destroyed to_main_box purge_fame kingdom_fame total"
STAGE = "stage name tags permanent negative fame keywords leads_to"


def assert_has_fields(document, fields):
    """Checks a document's fields. `cards.id` is a field of the first item of the list `cards`."""
    for field in fields.split():
        *lists, name = field.split(".")
        assert name in (document[lists[0]][0] if lists else document), field


def prefixed(name, fields):
    return " ".join(f"{name}.{field}" for field in fields.split())


def test_the_json_fields(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    for line, fields in {
        "card 83": f"id hidden {prefixed('stages', STAGE)}",
        "search tag:land": "cards.id hidden",
        "list": prefixed("cards", "id place stowed stage stickers marks fame"),
        "score": FAMES,
        "status": f"{FAMES} playing round expansions_played",
        "upgrades": prefixed("upgrades", "id to cost fame_change"),
        "deck": "cards tags production",
        "log": prefixed("entries", "number at command forced"),
        "path": prefixed("entries", "number kind label fame"),
        "finish --dry-run": FINISH,
        "plan": f"{FINISH} plan growth production proved plans",
        "sticker 83 coin": "total lines.tone lines.text",
        "undo": "total lines.tone lines.text",
        "redo": "total lines.tone lines.text",
        "doctor": "problems",
    }.items():
        assert_has_fields(kl.plainly(line), fields)
    assert_has_fields(kl.asked("purge --deal 6"), "kind name text options.key least most")


@pytest.mark.parametrize(
    "lines",
    [
        "turn 1 2 | turn 9 | turn 5 | downgrade 5 | undo 2 | redo 1 | undo --entry 2",
        "turn 9 | reset 9 --force | log 9",
        "mark 25 3 | unmark 25 | mark 25 --box 3 | sticker 5 coin"
        " | sticker 5 16 --fame 30 | unsticker 5 coin",
        "write 5 12 --force | write 5 Ada --force | write 5 --erase | cross 5 coin | cross 5 --restore",
        "note 5 upgrade this next | note --round a hard winter | note --campaign saving for the castle",
        "discover 97 --force | destroy 5 | undiscover 97 --force | purge 2 | undo | log --abandoned | redo",
        "fix 25 --marks 3 | fix 2:3+coin | fix 9 --stage 2"
        " | fix 9 --stickers coin,8,16=40 | fix 31 --really 32",
        "fix 9 --on 1 --stickers 8 | fix 9 --on 1 --stickers none | fix 9 --to destroyed",
        "add Lighthouse --tags building --fame 3 --produces '1 coin or 1 wood'"
        " | add Rest --fame 212 --pile 64"
        " | fix own:2 --fame 44 --size 18 | correct 5 --fame 1 | correct 5 --clear",
        "path --score 100 --at 1 | path --correct 1 101 --label Base | path --remove 1 | path --purge 3",
        "printing later | printing 1.0 | boxes merchants foundations | config spoilers on",
        "card 5 | card army | tree 2 | keyword purge | stickers | list --sort fame"
        " | list tag:land | score --long"
        " | upgrades 3 wood 2 stone | upgrades --paths | upgrades --sort value | expansions | waiting",
        "copy B | rename C | switch 'table 0' | delete C | undelete C | campaigns"
        " | backup | restore 1 | story",
        "new B --between | played Adventures --score 412 | begin Invasion --round 3"
        " | new C --expansion Merchants --round 2 | new D --printing 1.0 --base-printing later",
    ],
)
def test_the_commands(kl, lines):
    kl.table("kingdom: [1-10, 25, 31]", "--base", "--base-printing", "first")
    for line in lines.split(" | "):
        assert "refused" not in kl.json(line), line
