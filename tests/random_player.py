"""A seeded player who makes legal moves at random and answers every question at random."""

from random import Random

from helpers import catalogue

from kl_tracker.errors import Illegal
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import empty_kingdom


class RandomPlay(Play):
    def ask(self, question):
        self.answers.append(answer := question.read(random_answer(self.random, question)))
        return answer


def random_answer(random, question):
    options = question.offered
    if question.kind == "confirm":
        return question.last or random.random() < 0.7
    if question.kind == "number":
        return random.randint(question.least, min(question.most, question.least + 30))
    if question.kind == "text":
        return "Ada"
    if question.kind == "one":
        return random.choice(options).key
    wanted, picked = random.randint(question.least, question.most), []
    for option in random.sample(options, len(options)):
        if option.weight <= wanted:
            wanted -= option.weight
            picked.append(option.key)
    return picked


def perform(random, kingdom, action):
    play = RandomPlay(catalogue(), kingdom, attended=True)
    play.random = random
    action.run(play)
    return play


def campaign(seed, moves_a_round=5):
    """Yields the play after each move, from the base game's first card until Distant Lands is over."""
    random = Random(seed)
    game = Game(catalogue(), empty_kingdom(random.choice(["1.0", "1.1"]), base=True))
    for _ in range(300):
        if game.came_home:
            return
        game = perform(
            random, game.kingdom, Action("finish" if game.progress.phase == "homeward" else "round")
        )
        yield game
        for _ in range(moves_a_round if game.active() else 0):
            face = random.choice(game.active())
            possible = [Action("turn", {"card": face.id})] * bool(places.ways_to_turn(game, face))
            possible += [Action("use", {"card": face.id})] * any(effect.steps for _, effect in face.effects())
            try:
                game = perform(random, game.kingdom, random.choice(possible)) if possible else game
            except Illegal:  # an effect whose price the player cannot pay
                continue
            yield game
    raise AssertionError(f"campaign {seed} never ended")
