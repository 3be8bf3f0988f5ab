"""Tests that a player can leave plain upgrades and marks unrecorded, and catch up with the deck check."""

from collections import Counter
from functools import partial

import pytest
import random_player
from helpers import Player, answer_with, catalogue, sample
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from real_deck import FLEET, RealDeck, as_they_lie, fleet_half_changed

from kl_tracker.cli.questions.question import ask
from kl_tracker.cli.questions.title_picker import TitlePicker
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.deck import notation
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import catching_up
from kl_tracker.rules.state.change import difference
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, empty_kingdom

ENTER = "\r"


def keys_for(question, answer):
    """Returns the keys that a player presses who looks at the screen after each letter."""
    if question["is_next_card"] and answer:
        picker = TitlePicker(question, ())
        (title,) = (option["title"] for option in question["options"] if option["key"] == answer)
        for letter in title.lower():
            picker.typed += letter
            if answer in (rows := [row["key"] for row in picker.matching_titles()[:9]]):
                return f"{picker.typed}{rows.index(answer) + 1}"
    if question["last"]:
        return "y"
    if answer in (question["suggested"] or [], question["suggested"], ""):
        return ENTER
    if question["kind"] == "many":
        return "".join(f"{key} " for key in {*answer} ^ {*question["suggested"]}) + ENTER
    return f"{answer}{ENTER}"


@pytest.mark.parametrize("seed", sample(range(5)))
@pytest.mark.slow
def test_a_fleet_of_45_with_half_changed_takes_at_most_three_keys_a_card(kl, seed):
    real = fleet_half_changed(kl, seed)
    deck, player, pressed = RealDeck(real, seed), Player(kl, "check"), ""
    while question := player.question:
        keys = keys_for(question, deck.answer(question))
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(keys)
            answer = ask(question)
        player.answers(answer)
        pressed += keys
    print(f"{len(pressed) / FLEET:.2f} keys a card")
    assert as_they_lie(Game(catalogue(), kl.kingdom())) == as_they_lie(real)
    assert len(pressed) <= 3 * FLEET


class DeckChecker(Play):
    """Goes through the deck check with the real cards in hand."""

    def __init__(self, kingdom, real):
        super().__init__(catalogue(), kingdom)
        self.deck = RealDeck(real)

    def ask(self, question):
        return answer_with(self, question, self.deck.answer(vars(question)))


def real_moves(play_through, seed, monkeypatch):
    """Yields each move of a campaign that is recorded in full: the game before, the action and its play."""
    perform = random_player.perform

    def perform_and_keep(random, start, action):
        play = perform(random, start, action)
        play.move = (start, action, play)
        return play

    monkeypatch.setattr(random_player, "perform", perform_and_keep)
    monkeypatch.setattr(random_player, "empty_kingdom", partial(empty_kingdom, base_printing="first"))
    return (play.move for play in play_through(seed))


def is_plain(before, after):
    """Tells whether a move only turns or marks one card that does nothing between rounds."""
    changed = list(difference(before.kingdom, after.kingdom)[1].cards)
    if len(changed) != 1 or before.progress != after.progress or not before.owns(changed[0]):
        return False
    was, now = before.face(changed[0]), after.face(changed[0])
    unmarked = [
        {
            stage: bare
            for stage, markings in face.state.markings.items()
            if (bare := markings.model_copy(update={"boxes": (), "tally": 0})) != NO_MARKINGS
        }
        for face in (was, now)
    ]
    acts = any("round" in (effect.when or "") for face in (was, now) for effect in face.stage.effects)
    return was.state.place == now.state.place and unmarked[0] == unmarked[1] and not acts


def questions_met(kingdom, action, made):
    answers = Answers(given=saved_answers(made), ask_optional=True)
    try:
        action.run(Play(catalogue(), kingdom, answers))
    except OpenQuestion as stop:
        return [*(one.question for one in answers.answered), stop.question]
    except Refused:  # an answer names a card that the record does not offer
        return [*(one.question for one in answers.answered), *(one.question for one in made.answered)]
    return [one.question for one in answers.answered]


def saved_answers(made):
    return {key: SavedAnswer(one.answer) for key, one in made.given.items()}


def numbers(kingdom):
    return [(entry.kind, entry.fame) for entry in kingdom.progress.path]


@pytest.mark.parametrize(
    ("play_through", "seed"),
    [
        (random_player.campaign, 0),
        *(pytest.param(random_player.campaign, n, marks=pytest.mark.slow) for n in range(1, 12)),
        *(pytest.param(random_player.whole_kingdom, n, marks=pytest.mark.slow) for n in range(4)),
    ],
)
def test_a_twin_who_catches_up_when_offered_gets_the_same_numbers(play_through, seed, monkeypatch):
    record, seen = None, Counter()
    for real, action, made in real_moves(play_through, seed, monkeypatch):
        record = record or real.kingdom
        if action.kind in ("turn", "use") and is_plain(real, made):
            seen["left out"] += 1
            continue
        if card_id := action.args.get("card"):  # the player names the card as it lies
            lies = notation.format_card(real, real.face(card_id))
            options = {"marks": 0} if lies.count("x") == lies.count("@") == lies.count("*") == 0 else {}
            Action("fix", {"card": lies, **options}).run(fixed := Play(catalogue(), record))
            record = fixed.kingdom
        game = Game(catalogue(), record)
        is_offered = (action.kind in ("round", "finish") and catching_up.check_offers(game)) or any(
            catching_up.is_offered_with_question(
                game, action.kind, [o.key for o in question.offered if o.is_card]
            )
            for question in questions_met(record, action, made.answers)
        )
        if is_offered:
            Action("check").run(checked := DeckChecker(record, real))
            seen["caught up"] += checked.kingdom != record
            record = checked.kingdom
        action.run(twin := Play(catalogue(), record, Answers(given=saved_answers(made.answers))))
        assert is_offered or not game.active() or numbers(twin.kingdom) == numbers(record)
        assert is_offered or twin.on_voyage == game.on_voyage
        record = twin.kingdom
        assert numbers(record) == numbers(made.kingdom), (seed, action)
    assert seen["left out"] > 20 and seen["caught up"] > 3 and len(numbers(record)) > 3


def offered(result):
    return [one["do"] for line in result["lines"] for one in line["next"]]


def test_the_check_is_offered_as_the_last_round_begins_and_costs_no_answer(kl):
    kl.table("{base_printing: first, kingdom: [fk:1, fk:9], next_card: fk:66}", "--base")
    assert "check" not in [one["do"] for one in kl.json("status")["offers"]]
    for _ in range(3):
        player = Player(kl, "round")
        while question := player.question:
            player.answers(
                question["last"] or [o["key"] for o in question["options"]][: question["least"] or 1]
            )
        if "check" in offered(player.step):
            break
    assert "check" in [one["do"] for one in kl.json("status")["offers"]]
    assert Player(kl, "round").step["recorded"] and numbers(kl.kingdom())


def test_catching_up_casts_no_doubt_on_an_earlier_score(kl):
    kl.table("{base_printing: first, kingdom: [fk:1, fk:9]}")
    kl("begin Merchants --round 4")
    kl("round")
    kl("note fk:1 later")
    assert "path-set" not in offered(kl.json("check -a 'wild, castle'"))
