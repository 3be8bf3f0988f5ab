"""Oversized and arbitrary input: a clear refusal, never a traceback or a hang."""

import resource
from contextlib import suppress

import pytest
from helpers import FULL_VOYAGE, catalogue, laid, spawn
from hypothesis import given, settings
from hypothesis import strategies as st

from kl_tracker.campaigns.files import export_file, table_kinds
from kl_tracker.campaigns.overview import vocabulary
from kl_tracker.cards.ids import read_numbers, split_names
from kl_tracker.cards.query import Subject, compile_query, split_line
from kl_tracker.errors import Refused
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.spoilers import Sight

LAUGHS = "a0: &a0 [1, 1]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 45))
HEAD = (
    '{"format": "kl-campaign", "version": 1, "name": "A", '
    '"kingdom": {"progress": {"printing": "1.1", "set": "dl", "phase": "preparing"}}'
)
OVERSIZED = {
    "size": ("big.yaml", "#" * 1_000_001, "larger than 1 MB"),
    "export size": ("big.json", "format: kl-campaign" + " " * 30_000_000, "larger than 30 MB"),
    "export values": ("big.json", '{"format": "kl-campaign", "x": [' + "1," * 9_000_000 + "1]}", "values"),
    "export entries": ("big.json", HEAD + ', "history": [' + "{}," * 600_000 + "{}]}", "key is missing"),
    "export keys": ("big.json", HEAD + "".join(f', "{n}": 1' for n in range(900_000)) + "}", "100,000"),
    "nesting": ("deep.yaml", "fleet: " + "[" * 100_000, "nested"),
    "json nesting": ("deep.json", '{"fleet": ' + "[" * 50_000 + "]" * 50_000 + "}", "nested"),
    "aliases": ("laughs.yaml", LAUGHS, "values"),
    "range": ("range.yaml", "destroyed: [0-999999999999]", "too large"),
    "marks": ("marks.yaml", "fleet: [{card: 121, marks: 99999999999}]", "9,999"),
    "text": ("text.yaml", f"fleet: [{{card: 5, note: {'x' * 500_000}}}]", "2,000"),
    "spaces": ("spaces.yaml", "fleet: [1" + " " * 900_000 + "x]", "not a card"),
    "quotes": ("quotes.yaml", "fleet: " + " '" * 400_000, "line 1"),
    "cell": ("cell.csv", "card\n" + "1" * 900_000, "line 2"),
    "rows": ("rows.csv", "card,title\n" + ",x\n" * 200_000, "at most 1,000"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600 << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.parametrize("case", OVERSIZED)
def test_past_a_limit_the_refusal_is_clear_under_a_cap(kl, case):
    name, text, message = OVERSIZED[case]
    result = spawn("import", kl.file(name, text), preexec_fn=capped)
    assert result.returncode == 1 and message in result.stderr and len(result.stderr) < 400, result.stderr[
        :500
    ]
    assert kl.stored() == [[], [], []]


PIECES = [
    "dl", "fk", "own", ":", "-", "–", "#", "..", " ", ",", ";", "0", "1", "12", "83", "99999", "x", "+",
    "=", '"', "'", "\n", "\t",
    "[", "]", "{", "}", ": ", "- ", "&a", "*a", "!", "²", "٣", "\x00", "tag", "keyword", "fame", "not",
    "leads-to", "per", "or", "coin",
    "card", "stage", "stages", "fleet", "name", "marks", "boxes", "stickers", "next_card", "null",
    "place", "set",
]  # fmt: skip
JUMBLE = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join)
SAMPLES = {
    "t.yaml": (FULL_VOYAGE / "table.yaml").read_text(),
    "u.yaml": (
        "fleet:\n- {card: 145, boxes: [1], stages: {1: {tally: 1}}}\n- {name: A, tags: [b], fame_rule: "
        "2 per b}\nnext_card: 71\n"
    ),
    "t.csv": (
        "card,set,place,stage,stickers,boxes,title,fame\n74,fk,home,2,8 16=3,,,\n145,,fleet,,,1-3,,\n"
        ",,,,,,Rest,9\n"
    ),
    "t.save": "Avalon\n150\tDistantLands\t2\n1\t9\t-1\t2\t8;0.5;0.2\n6\t20\t1\t7\n3\t4\t1\t2\n",
}


def mutated(data, text):
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(JUMBLE) + text[at + data.draw(st.integers(0, 12)) :]
    return text


@given(JUMBLE)
@settings(max_examples=600)
def test_fuzzed_words(text):
    with suppress(Refused):
        for name in split_names([text], ["dl", "fk"]):
            assert all(0 <= one.number <= 9999 for one in read_numbers(name, ["dl", "fk"]) or [])
    game = laid("83")
    with suppress(Refused):
        matches = compile_query(split_line(text), vocabulary(Sight(game)))
        assert matches(Subject(game.card("dl:83"), game.card("dl:83").stages)) in (True, False)
    for parse in (
        own_cards.read_production,
        own_cards.read_fame_rule,
        lambda typed: table.lay_typed(game, typed, "kingdom"),
    ):
        with suppress(Refused):
            parse(text)
    assert not list(invariants.problems(game))


@given(st.sampled_from(list(SAMPLES)), st.data())
@settings(max_examples=600)
def test_fuzzed_tables(name, data):
    with suppress(Refused):
        layout = table_kinds.lay_out(name, mutated(data, SAMPLES[name]), catalogue(), None)
        assert not list(invariants.problems(layout.play))
        assert type(layout.kingdom).model_validate(layout.kingdom.plain()) == layout.kingdom


def test_fuzzed_exports_plans_and_commands(kl):
    kl.table("fleet: ['83:3', 17, {card: 21, marks: 2}]")
    kl("add Promo")
    kl("export", kl.folder / "whole.yaml")
    whole = (kl.folder / "whole.yaml").read_text()
    commands = [
        "card",
        "turn",
        "mark",
        "sticker 17",
        "cross 17",
        "write 17",
        "note 17",
        "use",
        "list",
        "keyword",
        "plan --keep",
    ]

    @given(st.data())
    @settings(max_examples=150)
    def fuzz(data):
        with suppress(Refused):
            assert export_file.read("whole.yaml", mutated(data, whole), catalogue()).version in (1, 2)
        plan = mutated(data, "purge_goal: no\ntrade: [83]\njoin: [17]\n").encode(errors="replace")
        assert kl.run("finish --dry-run --plan", kl.file("plan.yaml", plan)).code in (0, 1)
        assert kl.run(data.draw(st.sampled_from(commands)), data.draw(JUMBLE)).code in (0, 1, 2)

    fuzz()
    assert kl.json("doctor")["problems"] == []
