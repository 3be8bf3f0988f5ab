"""Describes a stage of a card in words, for the options of a question.

A stage's fame is its victory points. It is a fixed number, a rule such as "2 per person", or both.
"""

from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import capital, plural


def short(game: Game, face: Face) -> str:
    """Describes a stage's tags, production and fame, stickers included."""
    return "; ".join(filter(None, [", ".join(face.tags), face.production_in_words(), _fame_text(game, face)]))


def _fame_text(game: Game, face: Face) -> str:
    rule = face.stage.fame_rule
    if not rule or face.markings.crossed.fame:
        fixed = fame.own_fame(face)
        return f"{fixed} fame" if fixed else ""
    fixed = face.sticker_fame + face.stage.fame
    text = f"{fixed} fame and {fame.describe(rule)}" if fixed else f"fame: {fame.describe(rule)}"
    if rule.only_purged:
        return text
    counted_cards = game.cards_counted_with(face.id) if game.owns(face.id) else game.active()
    today = fame.worth(face, [face, *(other for other in counted_cards if other.id != face.id)])
    is_partial = rule.counts_cards and any(other.card.pile for other in counted_cards)
    return f"{text} ({today} today{', by the tracked cards' if is_partial else ''})"


def full(game: Game, face: Face) -> str:
    """Describes a stage with its effects, tick boxes and upgrades, for a choice that cannot be taken back."""
    facts = short(game, face)
    sentences = [f"{capital(facts)}."] if facts else []
    sentences += [
        effect.does for _, effect in face.effects() if effect.type != "text" or not face.stage.fame_rule
    ]
    if face.stays_in_play:
        sentences.append("Stays in play.")
    if boxes := face.free_boxes():
        gains = list(dict.fromkeys(box.gain for box in boxes if box.gain))
        if best := max(box.fame for box in boxes):
            gains.append(f"up to {best} fame")
        sentences.append(f"{plural(len(boxes), 'box', 'boxes')}{': ' if gains else ''}{'; '.join(gains)}.")
    sentences += [f"Upgrades to {game.face(face.id, upgrade.to).name}." for upgrade in face.stage.upgrades]
    return " ".join(sentences)
