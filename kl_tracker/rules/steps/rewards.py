"""The rewards of a tally, which are taken between rounds."""

from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers


def rewards_due(game: Game) -> list[Face]:
    """The active cards with a box that their tally has reached and that is not marked yet."""
    return [face for face in game.active() if face.rewards_due()]


def offer_rewards(play: Play) -> None:
    """Rewards that are left are offered again after the next round."""
    for card_id in [face.id for face in rewards_due(play)]:
        face = play.face(card_id)
        due = face.rewards_due()
        if not (due and any(effect.when == "between_rounds" for _, effect in face.effects())):
            continue
        keys = play.many(
            f"{face} has a tally of {face.wear.tally}. Which rewards do you take now?",
            [triggers.box_option(play, box) for box in due],
            0,
            len(due),
            name="rewards",
            default=[],
            unanswered=f"{face} has rewards that were not taken. They are offered again after the next round.",
        )
        before, play.carries_out = play.carries_out, True
        for box in due:
            if str(box.number) in keys:
                triggers.mark(play, play.face(card_id, face.stage.stage), [box])
        play.carries_out = before
