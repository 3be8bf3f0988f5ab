"""Importing files in tests. A file is the name of a fixture, or a name and its content."""

from random import Random

import pytest
from helpers import FIXTURES
from random_player import random_answer

from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.campaigns.saves import transfers
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.procedure.play import Play

FILES = FIXTURES / "files"


class AnyAnswer(Play):
    """Answers every question at random, and the same question always alike."""

    def ask(self, question):
        return question.read(random_answer(Random(question.text), question))


def told(kl, file, *answers, tone="warning"):
    """Imports a file, and returns the summary's lines of that tone, or all of them."""
    path = FILES / file if isinstance(file, str) else kl.file(*file)
    lines = transfers.import_file(kl.tracker, path, answers=Answers(answers))["lines"]
    return " ".join(line["text"] for line in lines if tone in (None, line["tone"]))


def asked(kl, file, *answers):
    """Returns the question at which an import stops, having checked that nothing was stored."""
    before = kl.stored()
    with pytest.raises(Unanswered) as stop:
        told(kl, file, *answers)
    assert kl.stored() == before
    return stop.value.question
