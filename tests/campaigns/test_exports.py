"""Whatever kl exports, it imports, and the copy behaves the same."""

import json
import lzma
from contextlib import suppress
from random import Random

import pytest
from helpers import FIXTURES, sample
from random_player import perform

from kl_tracker.campaigns.history import logbook, selective_undo, story, undo
from kl_tracker.campaigns.play import moves, recording
from kl_tracker.campaigns.saves import transfers
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action

# Texts that YAML would take for something else, or that a reader might change.
TEXTS = [
    "false",
    "012",
    "1e3",
    "null",
    "~",
    "No",
    "83:3",
    "- a",
    "#b",
    "'",
    "Łódź 🏰",
    "a  b",
    "2026-01-02",
    "<<",
]
TABLES = [
    ("kingdom: ['fk:1', 'fk:2', 'fk:9', 'fk:25', {name: The rest, fame: 40}]", "--base"),
    ("{kingdom: [{name: The rest, fame: 212}], fleet: [5, 21, 66, 83, 121], next_card: 71}",),
    ("kingdom: ['fk:1', 'fk:9', 'fk:26', 'fk:40:4']", "--base"),
]


def random_action(random, game):
    card, text = random.choice(game.active()).id, random.choice(TEXTS)
    simple = [
        Action("turn", {"card": card}),
        Action("mark", {"card": card}, force=random.random() < 0.2),
        Action("sticker", {"card": card, "sticker": random.choice(["1", "8"])}),
        Action("note", {"card": card, "text": text}),
        Action("jot", {"text": text, "on_round": random.random() < 0.7}),
    ]
    line = [{"kind": one.kind, "args": one.args, "force": one.force} for one in random.sample(simple, 2)]
    others = [
        Action("several", {"moves": line}),
        Action("round"),
        Action("use", {"card": card}),
        Action("fix", {"card": card, "stage": 1}),
        Action("path-add", {"kind": random.choice(["score", "purge"]), "value": "12", "label": text}),
        Action("path-set", {"entry": 1, "value": "7"}),
    ]
    return random.choice(simple + others)


def play_at_random(tracker, random, steps):
    for _ in range(steps):
        with suppress(Refused):
            if (roll := random.random()) < 0.1:
                undo.undo(tracker, random.randint(1, 3))
            elif roll < 0.17:
                selective_undo.take_back(tracker, random.randint(1, logbook.log(tracker, 1)["count"]))
            elif roll < 0.22:
                moves.run_scripted(tracker, Action("add", {"name": random.choice(TEXTS)}))
            else:
                with tracker.open_campaign(write=True) as opened:
                    action = random_action(random, opened.game)
                    recording.record(tracker, opened, action, perform(random, opened.kingdom, action))


def stored(tracker):
    with tracker.open_campaign() as opened:
        return opened.kingdom, json.dumps(opened.store.whole_campaign(opened.campaign)[1:], sort_keys=True)


def taking_back(tracker, number):
    try:
        selective_undo.take_back(tracker, number)
    except Refused as refusal:
        return str(refusal)
    kingdom = stored(tracker)[0]
    undo.undo(tracker)
    return kingdom


@pytest.mark.parametrize("seed", sample(range(1, 30)))
def test_a_random_campaign_comes_back_and_behaves_the_same(kl, seed):
    random = Random(seed)
    kl.table(*TABLES[seed % len(TABLES)])
    original = kl.tracker.pinned(kl.tracker.campaign_id())
    play_at_random(original, random, 40)
    trackers = [original]
    for form in ("yaml", "json"):
        file = transfers.export_download(original, form)
        imported = transfers.import_bytes(kl.tracker, file["name"], file["content"])
        trackers.append(kl.tracker.pinned(imported["campaign_id"]))
    sheet = transfers.export_download(original, "csv")
    from_sheet = transfers.import_bytes(kl.tracker, sheet["name"], sheet["content"])
    assert from_sheet["total"] == story.build_story(original)["total"]
    count = logbook.log(original, 1)["count"]
    numbers = random.sample(range(2, count + 1), min(5, count - 1))
    first, *copies = (
        (
            stored(one),
            logbook.log(one),
            logbook.list_abandoned_lines(one),
            story.build_story(one) | {"name": ""},
            [taking_back(one, number) for number in numbers],
            undo.undo(one, count - 1)["total"],
        )
        for one in trackers
    )
    assert copies == [first, first] and kl.json("doctor")["problems"] == []


@pytest.mark.parametrize("name", ["whole.yaml", "whole.json"])
def test_a_move_that_was_not_forced_is_not_forced_after_an_import(kl, name):
    kl.table("kingdom: ['fk:1', 'fk:2', 'fk:25']", "--base")
    kl("mark 25 10 -a follow-up=no")
    line = [{"kind": "turn", "args": {"card": card}, "force": False} for card in ("25", "1")]
    line[1]["args"]["stage"] = "2"
    moves.run_scripted(kl.tracker, Action("several", {"moves": line}))
    kl("export", kl.folder / name)
    kl("import", kl.folder / name)
    assert "entry 3 builds on it" in kl.refused("undo --entry 2")


def test_a_pile_s_fame_comes_back_from_a_sheet(kl):
    kl("new P --between")
    kl("add K --fame 212 --pile 64")
    kl("type -a cards=fk:40:4 -a count=9")
    kl("export", kl.folder / "cards.csv")
    assert kl.json("import", kl.folder / "cards.csv")["total"] == kl.total() == 212


def test_an_export_grows_in_proportion_to_what_was_recorded(kl):
    kl.table("kingdom: [121]")
    actions = [Action("note", {"card": "121", "text": "c" * 2000})]
    for number in range(20):
        actions += [Action("jot", {"text": f"{number:03}" + "n" * 997, "on_round": True})]
        actions += [Action("jot", {"text": str(number)}), Action("mark", {"card": "121"})]
    for action in actions:
        moves.run_scripted(kl.tracker, action)
    # A note is in the kingdom, and in its own entry's lines, move and `after`.
    assert len(transfers.export_download(kl.tracker, "yaml")["content"]) < 4 * 22_000 + 500 * len(actions)


@pytest.mark.slow
def test_a_33_mb_export_of_format_2_comes_in(kl):
    content = lzma.decompress((FIXTURES / "formats" / "2" / "many-notes.yaml.xz").read_bytes())
    assert len(content) > 32_000_000
    kl("import", kl.file("old.yaml", content))
    assert [note.text[:3] for note in kl.kingdom().progress.notes] == [f"{n:03}" for n in range(119)]
    assert len(transfers.export_download(kl.tracker, "yaml")["content"]) < 1_200_000
    kl("undo 100")
    assert len(kl.kingdom().progress.notes) == 19 and kl.json("doctor")["problems"] == []


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_an_export_that_is_cut_off_anywhere_is_refused(kl, form):
    kl.table("kingdom: [5, 6, 121]")
    for line in ("mark 121", "undo", "mark 121 2", "mark 121", "undo"):
        kl(line)
    lines = transfers.export_download(kl.tracker, form)["content"].splitlines(keepends=True)
    for length in range(4, len(lines)):
        with pytest.raises(Refused, match="is cut off"):
            transfers.import_bytes(kl.tracker, f"cut.{form}", b"".join(lines[:length]))


def test_the_printed_sheet_says_what_its_total_leaves_out_and_names_no_command(kl):
    kl("new A")
    sheet = transfers.export_download(kl.tracker, "html")["content"].decode()
    assert "kingdom that you brought is unknown" in sheet and "kl " not in sheet
    kl.table("kingdom: ['fk:1']")
    assert "unknown" not in transfers.export_download(kl.tracker, "html")["content"].decode()
