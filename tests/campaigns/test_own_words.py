"""A player's own words stay as they were typed, even where they look like the data's mark for a card."""

import json

import pytest

WORDS = "[[dl:83/2]]"
LOOKS = ("status", "log", "path", "list", "score", "story", "expansions", "campaigns", "deck")


@pytest.mark.parametrize(
    "moves",
    [
        ["played --another --score 3 WORDS"],
        ["round -a another -a WORDS -a 0 -a 1", "round"],
        ["add WORDS --fame 2", "destroy own:1", "fix own:1 --to box"],
        ["add Rest --pile 9 --fame 2", "fix own:1 --title WORDS"],
        ["note fk:1 WORDS", "note --round WORDS", "note --campaign WORDS"],
        ["write fk:1 WORDS --force", "fix fk:1 --named Ada"],
        ["correct fk:1 --title WORDS", "sticker fk:1 coin"],
        ["path --score 5 --label WORDS", "path --correct 1 7"],
        ["rename WORDS", "turn fk:1 2"],
    ],
    ids=lambda moves: moves[0],
)
def test_own_words_are_never_taken_for_a_card(kl, moves):
    kl.table("kingdom: [fk:1]", "--between")
    shown = [kl.json(line.replace("WORDS", WORDS)) for line in (*moves, *LOOKS, "undo")]
    said = json.dumps(shown, ensure_ascii=False)
    assert WORDS in said
    assert said.count("dl:83") == said.count(WORDS)


def test_a_refusal_quotes_them_as_typed(kl):
    kl("new A --base")
    assert WORDS in kl.refused("turn", WORDS)
