"""Procedures that a release left unfinished go on with their answers.

That release itself wrote each database. `expected.json` has the questions that it had asked, those that it
went on to ask, and the total that it came to.
"""

import gzip
import json

import pytest
from helpers import FIXTURES, sample

from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.saves import campaign_list

FOLDERS = {number: FIXTURES / "formats" / number / "unfinished" for number in "123"}
EXPECTED = {number: json.loads((path / "expected.json").read_text()) for number, path in FOLDERS.items()}
# The answers to newer questions that say what the old release took for granted.
NEWER = {
    "kingdom": "none", "boxes": "all", "printing": "1.1", "print": "first", "goals": "none", "wanted": "none",
    "more-cards": "", "list": "yes", "scores": "none", "whole": False, "record": True, "retype": "",
    "in-box": "all", "top": 0,
    "fame": 164 + 187,  # the tracked voyage's home cards and its pile
}  # fmt: skip
TOP_MAY_BE_UNKNOWN = "What number is on top of the box? Give 0 if you do not know."
QUICK = [
    ("1", "Untracked voyage 1"),
    ("2", "Untracked voyage 2"),
    ("2", "Opening with a deck 1"),
    ("3", "Voyage"),
]
CASES = QUICK + [
    (number, name) for number in EXPECTED for name in EXPECTED[number] if (number, name) not in QUICK
]


@pytest.mark.parametrize("case", sample(CASES, len(QUICK)), ids=" ".join)
def test_no_answer_is_asked_for_again_and_the_total_is_the_same(kl, case):
    number, name = case
    (kl.home / "kl.sqlite").write_bytes(gzip.decompress((FOLDERS[number] / "kl.sqlite.gz").read_bytes()))
    tracker, expected = kl.tracker, EXPECTED[number][name]
    campaign_list.switch(tracker, name)
    action = moves.unfinished(tracker, expected["kind"])
    to_come = [pair for pair in expected["to_come"] if pair != [TOP_MAY_BE_UNKNOWN, 0]]
    step = moves.advance(tracker, action)
    assert step["total_before"] == expected["total_before"]
    while question := step["question"]:
        if number == "1" and question["name"] == "more-cards":  # a list was one line
            answer = ""
        elif planned := next((pair for pair in to_come if pair[0] == question["text"]), None):
            answer = to_come.pop(to_come.index(planned))[1]
        else:
            assert question["text"] not in [text for text, _ in expected["given"]]
            answer = question["least"] if question["name"] in ("count", "size") else NEWER[question["name"]]
        step = moves.advance(tracker, action, (question["key"], answer))
    assert (step["recorded"], step["total"], to_come) == (True, expected["total"], [])
