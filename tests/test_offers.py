"""Tests that the rules suggest next steps as data, and that the terminal words them as commands."""

import ast
import re

from helpers import ROOT, command_names

from kl_tracker.cli.wording import worded
from kl_tracker.offers import REPEAT_COMMAND, offer


def test_no_text_of_the_rules_names_a_command_or_an_option():
    front = re.compile(rf"\bkl ({'|'.join(command_names())})\b|(?<![\w-])--[a-z]")
    found = [
        (path.name, node.value)
        for path in (ROOT / "kl_tracker" / "rules").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and front.search(node.value)
    ]
    assert found == []


def test_the_terminal_words_an_offer_as_a_command():
    offers = [
        offer("bring it back", "move", cards=["dl:5"], place="fleet"),
        offer("say", REPEAT_COMMAND, fame=""),
    ]
    assert worded("Gone.", offers) == (
        "Gone. To bring it back, run kl move dl:5 --to fleet. To say, add --fame FAME."
    )
