"""Oversized and arbitrary input: a clear refusal, never a traceback or a hang."""

import sys
from contextlib import suppress

import pytest
from helpers import FIXTURES, FULL_VOYAGE, catalogue, laid, spawn
from hypothesis import given, settings
from hypothesis import strategies as st
from importing import AnyAnswer

from kl_tracker.campaigns.exporters import export_file
from kl_tracker.campaigns.importers import any_format
from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.campaigns.lookup.card_search import vocabulary
from kl_tracker.cards.ids import read_numbers, split_names
from kl_tracker.cards.query import QueriedCard, compile_query
from kl_tracker.cards.query_words import split_line
from kl_tracker.errors import Refused
from kl_tracker.rules.changes import own_facts
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

ALIAS_BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 45))
EXPORT_START = (
    '{"format": "kl-campaign", "version": 1, "name": "A", '
    '"kingdom": {"progress": {"printing": "1.1", "set": "dl", "phase": "preparing"}}'
)
OVERSIZED = {
    "size": lambda: ("big.yaml", "#" * 1_000_001, "larger than 1 MB"),
    "export values": lambda: (
        "big.json",
        '{"format": "kl-campaign", "x": [' + "1," * 20_000_000 + "1]}",
        "values",
    ),
    "export entries": lambda: (
        "big.json",
        EXPORT_START + ', "history": [' + "{}," * 600_000 + "{}]}",
        "key is missing",
    ),
    "export keys": lambda: (
        "big.json",
        EXPORT_START + "".join(f', "{n}": 1' for n in range(900_000)) + "}",
        "100,000",
    ),
    "nesting": lambda: ("deep.yaml", "fleet: " + "[" * 100_000, "nested"),
    "json nesting": lambda: ("deep.json", '{"fleet": ' + "[" * 50_000 + "]" * 50_000 + "}", "nested"),
    "aliases": lambda: ("laughs.yaml", ALIAS_BOMB + "fleet: *a44", "values"),
    "range": lambda: ("range.yaml", "destroyed: [0-999999999999]", "too large"),
    "marks": lambda: ("marks.yaml", "fleet: [{card: 121, marks: 99999999999}]", "9,999"),
    "text": lambda: ("text.yaml", f"fleet: [{{card: 5, note: {'x' * 500_000}}}]", "2,000"),
    "spaces": lambda: ("spaces.yaml", "fleet: [1" + " " * 900_000 + "x]", "not a card"),
    "quotes": lambda: ("quotes.yaml", "fleet: " + " '" * 400_000, "line 1"),
    "cell": lambda: ("cell.csv", "card\n" + "1" * 900_000, "line 2"),
    "rows": lambda: ("rows.csv", "card,title\n" + ",x\n" * 200_000, "at most 1,000"),
}


def cap_memory_and_cpu():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (600 << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.parametrize(
    "case", ["size", *(pytest.param(c, marks=pytest.mark.slow) for c in [*OVERSIZED][1:])]
)
def test_past_a_limit_the_refusal_is_clear_under_a_cap(kl, case):
    name, text, message = OVERSIZED[case]()
    result = spawn(
        "import", kl.file(name, text), preexec_fn=None if sys.platform == "win32" else cap_memory_and_cpu
    )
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
    "t.yaml": (FULL_VOYAGE / "table.yaml").read_text(encoding="utf-8"),
    "u.yaml": (
        "fleet:\n- {card: 145, boxes: [1], stages: {1: {tally: 1}}}\n- {name: A, tags: [b], fame_rule: "
        "2 per b}\nnext_card: 71\n"
    ),
    "t.csv": (
        "card,set,place,stage,stickers,boxes,title,fame\n74,fk,home,2,8 16=3,,,\n145,,fleet,,,1-3,,\n"
        ",,,,,,Rest,9\n"
    ),
    "t.json": (FIXTURES / "files" / "ledger-voyage.json").read_text(encoding="utf-8"),
    "t.save": "Avalon\n150\tDistantLands\t2\n1\t9\t-1\t2\t8;0.5;0.2\n6\t20\t1\t7\n3\t4\t1\t2\n",
}


def mutated(data, text):
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(JUMBLE) + text[at + data.draw(st.integers(0, 12)) :]
    return text


@pytest.mark.parametrize("examples", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_fuzzed_words(examples):
    settings(max_examples=examples)(given(JUMBLE)(read_words))()


def read_words(text):
    with suppress(Refused):
        for name in split_names([text], ["dl", "fk"]):
            assert all(0 <= number.number <= 9999 for number in read_numbers(name, ["dl", "fk"]) or [])
    game = laid("83")
    with suppress(Refused):
        matches = compile_query(split_line(text), vocabulary(SpoilerFilter(game)))
        assert matches(QueriedCard(game.card("dl:83"), game.card("dl:83").stages)) in (True, False)
    for parse in (
        own_facts.read_production,
        own_facts.read_fame_rule,
        lambda typed: table.place_from_notation(game, typed, "kingdom"),
    ):
        with suppress(Refused):
            parse(text)
    assert not list(invariants.problems(game))


@pytest.mark.parametrize("examples", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_fuzzed_tables(examples):
    settings(max_examples=examples)(given(st.sampled_from(list(SAMPLES)), st.data())(read_a_mutant))()


def read_a_mutant(name, data):
    content = mutated(data, SAMPLES[name]).encode(errors="replace")
    play = AnyAnswer(catalogue(), empty_kingdom("1.1"))
    with suppress(Refused):
        kingdom = any_format.read_content(play, name, content, ImportOptions()).kingdom
        assert not list(invariants.problems(play))
        assert type(kingdom).model_validate(kingdom.as_json()) == kingdom


@pytest.mark.slow
def test_fuzzed_exports_plans_and_commands(kl):
    kl.table("fleet: ['83:3', 17, {card: 21, marks: 2}]")
    kl("add Promo")
    kl("export", kl.folder / "whole.yaml")
    whole = (kl.folder / "whole.yaml").read_text(encoding="utf-8")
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
            assert (
                export_file.read("whole.yaml", mutated(data, whole), catalogue()).version
                <= export_file.VERSION
            )
        plan = mutated(data, "purge_goal: no\ntrade: [83]\njoin: [17]\n").encode(errors="replace")
        assert kl.run("finish --dry-run --plan", kl.file("plan.yaml", plan)).code in (0, 1)
        assert kl.run(data.draw(st.sampled_from(commands)), data.draw(JUMBLE)).code in (0, 1, 2)

    fuzz()
    assert kl.json("doctor")["problems"] == []
