"""Tests typing in a deck card by card, as in `9k` for card 9 on the stage whose title begins with K."""

from random import Random

import pytest
from helpers import answer_with, catalogue
from random_player import campaign

from kl_tracker.errors import Refused
from kl_tracker.rules.deck import entry, identifying
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import empty_kingdom


def entering(*answers, place="kingdom", default_set="fk", opened=None):
    """The question that those answers lead a player to."""
    kingdom, given = empty_kingdom("1.1", base_printing="first"), {}
    for answer in (*answers, None):
        play = Play(catalogue(), kingdom, Answers(given=given, ask_optional=True))
        play.update_progress(opened=opened)
        with pytest.raises(OpenQuestion) as stop:
            entry.ask_cards(play, "Which?", place, name="cards", default_set=default_set)
        given[stop.value.key] = SavedAnswer(answer)
    return stop.value.question


def listed(*answers, **more):
    return [card.notation for card in entering(*answers, **more).entered()]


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


def test_a_further_sticker_leaves_the_earlier_ones_as_they_were_given():
    (keep,) = entering("9k", "+", "other", "48", "5", "ok", "+8").entered()
    assert keep.fame == 7 + 5 + 2


def test_a_bad_item_of_a_line_is_asked_for_again_and_the_rest_is_kept():
    fleet = {"place": "fleet", "default_set": "dl"}
    assert '"83:9"' in entering("66 83:9 2z 21x99 17", **fleet).text
    assert listed("66 83:9 2z 21x99 17", "83:3", "", "", **fleet) == ["dl:66:1", "dl:83:3", "dl:17:1"]


@pytest.mark.parametrize("letters", ["9k", "zz"])
def test_a_card_is_not_dropped_for_want_of_its_letters(letters):
    with pytest.raises(Refused):
        entering("38", letters)


def test_only_the_opened_boxes_are_offered_and_a_set_keeps_its_key():
    assert (entering("74t").name, entering("74t", opened=()).name) == ("set", "side")
    assert listed("me:9:1", opened=()) == ["me:9:1"]
    menus = [entering(typed) for typed in ("74t", "1f", "2c", "3w", "5s", "7f", "9h", "13f")]
    keys = {(option.label, option.key) for menu in menus if menu.name == "set" for option in menu.options}
    assert len(keys) == len({label for label, _ in keys}) > 2


def test_the_echo_and_the_review_show_stickers_and_marks():
    assert entering("21fleetx7+8").entered()[0].on_it == "sticker 2 fame; 7 marks"
    assert "sticker coin" in entering("fk:3:3+coin", "").options[-1].detail


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("58k", "No card 58 has"), ("dl:19:1", "parchment"), ("19stop", "No card 19"), ("con", "Type more")],
)
def test_a_slip_is_caught_without_a_title(typed, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        entering(typed)
    assert "[[" not in str(refusal.value)


def test_several_cards_are_told_apart_by_set_or_number_and_never_by_title():
    assert [option.label for option in entering("74t").options] == ["Feudal Kingdom", "Distant Lands"]
    assert [o.label for o in entering("convoy").options] == ["Distant Lands 83", "Distant Lands 86"]
    assert listed("83con", "convoy") == ["dl:83:3", "dl:86:3"]


def test_the_review_edits_a_card_in_place():
    typed = ["9k", "1food", "", "fk:9"]
    assert entering(*typed).suggested == "fk:9:3"
    assert entering(*typed, "fk:9:3+8").text == "2 cards, 12 fame. Is the list right?"
    assert entering(*typed, "").text == "1 card, 3 fame. Is the list right?"


class Typist(Play):
    """Types each card's number and one letter, answers what is then asked, and counts the keys."""

    def __init__(self, faces):
        super().__init__(catalogue(), empty_kingdom("1.1", base_printing="first"))
        self.left, self.keys, self.face_up = list(faces), 0, None

    def ask(self, question):
        return answer_with(self, question, self.answer(question))

    def answer(self, question):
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
            lies = identifying._ORIENTATIONS[face.stage.stage]
            return next((option for option in fitting if lies in option.detail), fitting[0]).key
        elif question.kind == "many":
            self.keys += 2 * len(face.markings.boxes) + 1
            return [str(box) for box in face.markings.boxes]
        elif question.kind == "number":
            typed = str((face.markings.tally if "tally" in question.text else len(face.markings.boxes)) or "")
        else:
            typed = " ".join(map(str, face.markings.written))
        self.keys += len(typed) + 1
        return typed


@pytest.mark.parametrize("seed", range(3))
def test_a_finished_voyage_of_45_takes_at_most_six_keys_a_card(seed):
    game = next(game for game in campaign(seed) if game.progress.phase == "homeward")
    fleet = Random(seed).sample(game.faces("fleet", "stowed"), 45)
    typist = Typist(fleet)
    cards = entry.ask_cards(typist, "Which?", "fleet", name="fleet", default_set="dl", review=False)
    assert {card.id: card.state.stage for card in cards} == {face.id: face.stage.stage for face in fleet}
    print(f"{typist.keys / 45:.2f} keys a card")
    assert typist.keys <= 6 * 45


def test_stickers_are_picked_from_a_list_for_any_card_that_is_entered():
    assert listed("9k", "+", "coin", "16", 40, "ok") == ["fk:9:3+1+16=40"]
    assert listed("9k+8", "1food", "fk:9+", "off-1", "ok") == ["fk:9:3", "fk:1:4"]
    assert listed("9k+8", "1food", "9+", "coin", "ok") == ["fk:9:3+8+1", "fk:1:4"]
    assert listed("9k, -9, 9cas") == ["fk:9:4"]
    assert listed("9k+", "other", "99", 3, "ok") == ["fk:9:3+99=3"]


@pytest.mark.parametrize(("typed", "reason"), [("9k+13a", "goes on the box"), ("+", "no card yet")])
def test_a_sticker_that_can_be_on_no_card_of_the_list_is_refused(typed, reason):
    with pytest.raises(Refused, match=reason):
        entering(typed)


@pytest.mark.parametrize(("retyped", "fame"), [("fk:9:1+48+61", 5), ("9cas+48+61", 12 + 5)])
def test_a_retyped_card_keeps_the_fame_and_marks_of_its_stickers(retyped, fame):
    entered = ("9head+", "other", "48", 5, "other", "61x1", "ok", "", "fk:9")
    assert entering(*entered).suggested == "fk:9:1+48+61"
    (card,) = entering(*entered, retyped).entered()
    assert (card.fame, card.on_it) == (fame, "stickers 48 with 5 fame, infection with 1 mark")
