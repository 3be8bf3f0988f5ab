"""A seeded player who makes legal moves at random and answers every question at random."""

from contextlib import suppress
from random import Random

from helpers import answer_with, catalogue

from kl_tracker.errors import Declined, Illegal
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter


class RandomPlay(Play):
    """`shown` keeps each question as the player read it at that moment, and `met` each card that they saw."""

    def update_card(self, card_id, **changes):
        if changes.get("seen"):
            card = self.card(card_id)
            self.met.update([card_id, *(card.stage(1).shows if card.parchment else ())])
        return super().update_card(card_id, **changes)

    def ask(self, question):
        spoiler_filter = SpoilerFilter(self)
        texts = [question.text, *question.notes]
        for option in question.offered:
            hidden = spoiler_filter.hides(option.label) and not option.is_card
            texts += [option.label, "" if hidden else option.detail]
        self.shown.append(spoiler_filter.render("\n".join(texts)))
        return answer_with(self, question, random_answer(self.random, question))


def random_answer(random, question):
    options = question.offered
    if question.kind == "confirm":
        return question.last or random.random() < 0.7
    if question.kind == "number":
        return random.randint(question.least, min(question.most, question.least + 30))
    if question.kind == "text":
        return "Ada"
    if question.kind == "one":
        return random.choice([one for one in options if one.key != "another"] or options).key
    if question.preview:  # passengers that can be paid for, or none
        some = [option.key for option in random.sample(options, min(len(options), random.randint(0, 3)))]
        return some if question.preview(some).startswith("That takes") else []
    wanted, picked = random.randint(question.least, question.most), []
    for option in random.sample(options, len(options)):
        if option.weight <= wanted:
            wanted -= option.weight
            picked.append(option.key)
    return picked


def perform(random, start, action):
    """`start` is a kingdom, or the game so far."""
    earlier = start if isinstance(start, Game) else None
    play = RandomPlay(catalogue(), earlier.kingdom if earlier else start, earlier=earlier)
    play.random, play.shown, play.met = random, [], set()
    action.run(play)
    return play


def campaign(seed, moves_a_round=5):
    """Yields the play after each move, from the base game's first card until Distant Lands is over."""
    random = Random(seed)
    game = Game(catalogue(), empty_kingdom(random.choice(["1.0", "1.1"]), base=True))
    game.progress = game.progress.model_copy(update={"boxes": ("dl",)})
    yield from _play_until(lambda game: game.came_home, random, game, moves_a_round)


def whole_kingdom(seed, moves_a_round=2):
    """As `campaign`, through expansions in random order until the score path is full."""
    random = Random(seed)
    game = Game(catalogue(), empty_kingdom(random.choice(["1.0", "1.1"]), base=True))
    yield from _play_until(lambda game: game.score_spaces_used == 10, random, game, moves_a_round)


def _play_on(random, game):
    """A player whose answers do not go together is told so, and answers again. One who cannot is stuck."""
    action = Action("finish" if game.progress.phase == "homeward" else "round")
    for _ in range(20):
        with suppress(Illegal):
            return perform(random, game, action)
    return perform(random, game, action)


def _play_until(is_done, random, game, moves_a_round):
    for _ in range(400):
        if is_done(game):
            return
        game = _play_on(random, game)
        yield game
        for _ in range(moves_a_round if game.active() and game.playing else 0):
            face = random.choice(game.active())
            possible = []
            if places.ways_to_turn(game, face):
                possible.append(Action("turn", {"card": face.id}))
            if any(effect.steps for _, effect in face.effects()):
                possible.append(Action("use", {"card": face.id}))
            if not possible:
                continue
            try:
                game = perform(random, game, random.choice(possible))
            except (Illegal, Declined):  # a price that the player cannot pay, or a no
                continue
            yield game
    raise AssertionError("the campaign never ended")
