from random import Random

import pytest
from helpers import catalogue
from random_player import campaign

from kl_tracker.errors import Refused
from kl_tracker.rules.deck import entry, identifying
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Open
from kl_tracker.rules.state.kingdom import empty_kingdom


def entering(*answers, place="kingdom", bare_set="fk"):
    """The next question, and the play that has come to it."""
    play = Play(catalogue(), empty_kingdom("1.1", base_printing="first"), answers, attended=True)
    with pytest.raises(Open) as stop:
        entry.ask_cards(play, "Which?", place, bare_set=bare_set)
    return stop.value.question, play


def listed(*answers, **more):
    return [card.notation for card in entering(*answers, **more)[0].entered]


@pytest.mark.parametrize(
    ("answers", "cards"),
    [
        (["9k"], ["fk:9:3"]),
        (["9 Keep +coin"], ["fk:9:3+1"]),
        (["83con"], ["dl:83:3"]),
        (["sea serpent amulet"], ["dl:156:4"]),
        (["38", "stre"], ["fk:38:1"]),
        (["38", ""], ["fk:38:1"]),
        (["38", "4"], ["fk:38:4"]),
        (["38", "38stre"], ["fk:38:1"]),
        (["38", "9k"], ["fk:9:3"]),
        (["38", "zz", "9k"], ["fk:9:3"]),
        (["21fleet", "7"], ["dl:21:1x7"]),
        (["21fleetx7+8"], ["dl:21:1x7+8"]),
        (["109grand", "12 7"], ["fk:109:4=12=7"]),
        (["34inspired", "3"], ["fk:34:4x3"]),
        (["9k", "+8", "+5fame"], ["fk:9:3+8+10"]),
        (["ship", "14"], ["dl:14:3"]),
        (["dl:59k", "c"], ["dl:59:3"]),
        (["9k", "9cas"], ["fk:9:4"]),
        (["9k", "1food", "-9"], ["fk:1:4"]),
        (["9:3 dl 5:3, 21-25"], ["fk:9:3", "dl:5:3", "fk:21:1", "fk:22:1", "fk:25:1"]),
    ],
)
def test_what_a_player_types(answers, cards):
    assert listed(*answers) == cards


def test_a_bad_item_of_a_line_keeps_the_rest():
    question, play = entering("66 83:9 2z 21x99 17", place="fleet", bare_set="dl")
    assert [card.id for card in question.entered] == ["dl:66", "dl:17"]
    assert [line.text.split('"')[1] for line in play.lines] == ["83:9", "2z", "21x99"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("58k", "No card 58 has"), ("dl:19:1", "parchment"), ("19stop", "No card 19"), ("con", "Type more")],
)
def test_a_slip_is_caught_without_a_title(typed, reason):
    play = Play(catalogue(), empty_kingdom("1.1"), [typed], attended=True)
    with pytest.raises(Refused, match=reason) as refusal:
        entry.ask_cards(play, "Which?", "kingdom")
    assert "[[" not in str(refusal.value)


def test_several_cards_are_told_apart_by_set_or_number_and_never_by_title():
    assert [option.label for option in entering("74t")[0].options] == ["Feudal Kingdom", "Distant Lands"]
    assert [o.label for o in entering("convoy")[0].options] == ["Distant Lands 83", "Distant Lands 86"]
    assert listed("83con", "convoy") == ["dl:83:3", "dl:86:3"]


def test_the_review_edits_a_card_in_place():
    typed = ["9k", "1food", "", "fk:9"]
    assert entering(*typed)[0].suggested == "fk:9:3"
    assert entering(*typed, "fk:9:3+8")[0].text == "2 cards, 12 fame. Is the list right?"
    assert entering(*typed, "")[0].text == "1 card, 3 fame. Is the list right?"


class Typist(Play):
    """Types each card's number and one letter, answers what is then asked, and counts the keys."""

    def __init__(self, faces):
        super().__init__(catalogue(), empty_kingdom("1.1", base_printing="first"), attended=True)
        self.left, self.keys, self.face_up = list(faces), 0, None

    def ask(self, question):
        face = self.face_up
        if question.entered is not None:
            face = self.face_up = self.left.pop() if self.left else None
            letter = identifying.letters_of(face.stage.name)[:1] if face else ""
            typed = f"{face.card.number}{letter or f':{face.stage.stage}'}" if face else ""
            typed += "".join(f"+{number}" for number in face.sticker_numbers) if face else ""
        elif question.kind == "one":
            wanted = (identifying.set_name(self, face.id), face.stage.name)
            fitting = [option for option in question.options if option.label in wanted]
            self.keys += 1
            lies = identifying._HOW_IT_LIES[face.stage.stage]
            return next((option for option in fitting if lies in option.detail), fitting[0]).key
        elif question.kind == "many":
            self.keys += 2 * len(face.wear.boxes) + 1
            return [str(box) for box in face.wear.boxes]
        elif question.kind == "number":
            typed = str((face.wear.tally if "tally" in question.text else len(face.wear.boxes)) or "")
        else:
            typed = " ".join(map(str, face.wear.written))
        self.keys += len(typed) + 1
        return question.read(typed)


@pytest.mark.parametrize("seed", range(3))
def test_a_finished_voyage_of_45_takes_at_most_six_keys_a_card(seed):
    game = next(game for game in campaign(seed) if game.progress.phase == "homeward")
    fleet = Random(seed).sample(game.faces("fleet", "stowed"), 45)
    typist = Typist(fleet)
    cards = entry.ask_cards(typist, "Which?", "fleet", bare_set="dl", review=False)
    assert {card.id: card.held.stage for card in cards} == {face.id: face.stage.stage for face in fleet}
    print(f"{typist.keys / 45:.2f} keys a card")
    assert typist.keys <= 6 * 45
