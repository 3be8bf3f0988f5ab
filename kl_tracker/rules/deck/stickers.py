"""Lists the stickers that a stage can have, and asks which of them it has."""

from collections.abc import Iterator, Sequence

from kl_tracker import limits
from kl_tracker.cards.schema import Sticker
from kl_tracker.cards.steps import Target
from kl_tracker.rules.deck import notation, sticker_fame
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, PlacedSticker
from kl_tracker.text import plural

_RIGHT, _OTHER = "ok", "other"
_STICKING = ("sticker", "boost")  # the verbs that put a sticker on a card


def name_of(game: Game, stuck: PlacedSticker) -> str:
    """Names a sticker, with what is written or marked on it."""
    if stuck.fame is not None:
        return f"{stuck.number} with {stuck.fame} fame"
    known = game.catalogue.stickers.get(stuck.number)
    name = stuck.number
    if known:
        name = f"{stuck.number} [{known.name}]" if known.fame else known.name
    return f"{name} with {plural(stuck.marks, 'mark')}" if stuck.marks else name


def in_words(game: Game, face: Face) -> str:
    """Lists the stickers of a stage."""
    return ", ".join(name_of(game, stuck) for stuck in face.markings.stickers) or "none"


def expects_stickers(face: Face) -> bool:
    """Tells whether a stage needs a particular sticker, or the card's own effects put stickers on it."""
    return any(effect.needs_sticker for effect in face.stage.effects) or any(
        step.do in _STICKING and not step.target and (step.on_stage or stage.stage) == face.stage.stage
        for stage in face.card.stages
        for step in stage.all_steps()
    )


def targets_of_stickers(game: Game) -> Iterator[Target]:
    """Yields the kinds of card on which the effects of the discovered cards put stickers."""
    for card_id, held in game.cards.items():
        card = game.card(card_id)
        for stage in card.stages if held.seen and not card.parchment else ():
            yield from (step.target for step in stage.all_steps() if step.do in _STICKING and step.target)


def choices(game: Game, face: Face) -> list[Option]:
    """Returns the stickers that a stage can have as options: any that it needs first, and "another" last."""
    awaited = {effect.needs_sticker for effect in face.stage.effects}
    named = {number for held in game.faces(*OWNED) for stage in held.card.stages for number in stage.stickers}

    def can_be_on_it(one: Sticker) -> bool:
        return one.number in awaited or (
            one.goes_on == "any card" and (one.number in named or not one.secret)
        )

    usual = sorted(
        filter(can_be_on_it, game.catalogue.stickers.values()), key=lambda s: s.number not in awaited
    )
    options = [Option(one.number, one.name, f"sticker {one.number}", titles=(one.name,)) for one in usual]
    return [*options, Option(_OTHER, "another sticker, by its number", titles=(_OTHER,))]


def picked(play: Play, key: str) -> PlacedSticker:
    """Returns the sticker for a key from `choices`, asking for its number and fame if necessary."""
    if key != _OTHER:
        return sticker_fame.completed(play, [PlacedSticker(number=key)], ())[0]
    stuck = notation.read_placed_sticker(
        play.catalogue, play.ask(Question("text", "What is the sticker's number?", name="number"))
    )
    known = play.catalogue.stickers.get(stuck.number)
    if stuck.fame is None and (not known or (known.secret and not (known.tag or known.resource))):
        text = f"What fame does sticker {stuck.number} show? Give 0 for none."
        fame = play.ask_number(text, -limits.MARKS, limits.MARKS, name="sticker-fame")
        return stuck.model_copy(update={"fame": fame if fame or not known else None})
    return sticker_fame.completed(play, [stuck], ())[0]


def without(stickers: Sequence[PlacedSticker], stuck: PlacedSticker) -> tuple[PlacedSticker, ...]:
    """Returns the stickers without the last one that equals `stuck`."""
    at = max(at for at, one in enumerate(stickers) if one == stuck)
    return (*stickers[:at], *stickers[at + 1 :])


def edit_stickers(play: Play, card_id: str) -> None:
    """Lets the player add and remove stickers on the face-up stage until they confirm the list."""
    while True:
        face = play.face(card_id)
        there = {f"off-{at}": stuck for at, stuck in enumerate(dict.fromkeys(face.markings.stickers), 1)}
        names = {key: f"take off {name_of(play, stuck)}" for key, stuck in there.items()}
        now = in_words(play, face) if there else "no sticker"
        options = [
            Option(_RIGHT, now, "that is right", titles=("yes", "right")),
            *(Option(key, label, titles=(f"no {there[key].number}",)) for key, label in names.items()),
            *(
                Option(one.key, f"add {one.label}", one.detail, titles=one.titles)
                for one in choices(play, face)
                if len(face.markings.stickers) < limits.STICKERS
            ),
        ]
        key = play.ask_one(f"Which stickers are on {face}?", options, name="stickers", suggested=_RIGHT)
        if key == _RIGHT:
            return
        with play.following_up():
            on_it = face.markings.stickers
            on_it = without(on_it, there[key]) if key in there else (*on_it, picked(play, key))
            play.update_markings(face, stickers=on_it)
