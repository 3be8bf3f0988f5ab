"""A fleet whose record is behind the real cards, and a player who answers the deck check from those."""

import re
from random import Random

from helpers import catalogue, laid

from kl_tracker.campaigns.saves import new_campaign
from kl_tracker.rules.deck import notation
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.kingdom import PlacedSticker

FLEET = 45


def fleet_half_changed(kl, seed):
    """Records a fleet of 45, and returns the real game, in which 23 cards were turned or marked since."""
    random = Random(seed)
    cards = [c for c in catalogue().cards.values() if c.set == "dl" and not c.parchment and c.number < 159]
    record = laid(fleet=" ".join(card.id for card in random.sample(cards, FLEET)))
    record.set_printing("fk", "first")
    for face in random.sample(record.active(), 15):
        record.update_card(face.id, stage=random.choice([1, *card_refs.later_stages(face)]))
    for face in random.sample([face for face in record.active() if face.production], 4):
        record.update_markings(face, stickers=(PlacedSticker(number=random.choice("1258")),))
    with kl.tracker.database.transaction(write=True) as store:
        new_campaign.start(store, "Behind", record.kingdom)
    real = Play(catalogue(), record.kingdom)
    can_change = [face for face in real.active() if card_refs.later_stages(face) or face.free_boxes()]
    for face in random.sample(can_change, 23):
        if later := card_refs.later_stages(face):
            face = real.update_card(face.id, stage=random.choice(later))
        if free := face.free_boxes():
            real.update_markings(
                face, boxes=tuple(box.number for box in free[: random.randint(1, len(free))])
            )
    return real


def as_they_lie(game):
    return [notation.format_card(game, face) for face in game.active()]


class RealDeck:
    """Answers the questions of the deck check, as the fronts get them, with the cards in a shuffled order."""

    def __init__(self, real, seed=0):
        self.real, self.face = real, None
        self.left = Random(seed).sample(real.active(), len(real.active()))

    def answer(self, question):
        if question["is_next_card"]:
            self.face = face = self.left.pop() if self.left else None
            return f"{face.card.set}{face.card.number}.{face.stage.stage}" if face else ""
        marked = self.face and notation.stage_with_marks(self.real, self.face)
        match question["name"], question["kind"]:
            case "marks", "number":
                return len(marked.marked)
            case "marks", "many":
                return [str(box) for box in marked.markings.boxes]
            case "tally", _:
                return marked.markings.tally
            case "written", _:
                return " ".join(
                    map(str, notation.stage_with_written_fame(self.real, self.face).markings.written)
                )
            case "not-there", _:
                return []
        assert re.fullmatch("stickers|stickered|mend|record", question["name"]), question["text"]
        return question["suggested"]
