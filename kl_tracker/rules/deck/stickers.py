"""Lists the stickers that a stage can have, and asks which of them it has.

Stickers are numbered. Each adds a resource, fame or a tag to the stage that it is placed on, for good.
"""

from collections.abc import Iterator, Sequence

from kl_tracker import limits
from kl_tracker.cards.steps import Target
from kl_tracker.rules.deck import notation, sticker_fame
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, PlacedSticker
from kl_tracker.text import plural

_CONFIRM, _OTHER = "ok", "other"
_STICKER_STEPS = ("sticker", "boost")  # the kinds of step that put a sticker on a card


def describe_sticker(game: Game, placed: PlacedSticker) -> str:
    """Names a sticker, with what is written or marked on it."""
    if placed.fame is not None:
        return f"{placed.number} with {placed.fame} fame"
    known = game.catalogue.stickers.get(placed.number)
    name = placed.number
    if known:
        name = f"{placed.number} [{known.name}]" if known.fame else known.name
    return f"{name} with {plural(placed.marks, 'mark')}" if placed.marks else name


def describe_stickers(game: Game, face: Face) -> str:
    """Lists the stickers of a stage."""
    return ", ".join(describe_sticker(game, placed) for placed in face.markings.stickers) or "none"


def expects_stickers(face: Face) -> bool:
    """Tells whether a stage needs a particular sticker, or the card's own effects put stickers on it."""
    return any(effect.needs_sticker for effect in face.stage.effects) or any(
        step.do in _STICKER_STEPS and not step.target and (step.on_stage or stage.stage) == face.stage.stage
        for stage in face.card.stages
        for step in stage.all_steps()
    )


def targets_of_stickers(game: Game) -> Iterator[Target]:
    """Yields the kinds of card on which the effects of the discovered cards put stickers."""
    for card_id, state in game.cards.items():
        card = game.card(card_id)
        if state.seen and not card.parchment:
            steps = (step for stage in card.stages for step in stage.all_steps())
            yield from (step.target for step in steps if step.do in _STICKER_STEPS and step.target)


def sticker_options(game: Game, face: Face) -> list[Option]:
    """Returns the stickers that a stage can have as options: any that it needs first, and "another" last."""
    needed = {effect.needs_sticker for effect in face.stage.effects}
    held_stages = (stage for held in game.faces(*OWNED) for stage in held.card.stages)
    revealed = {number for stage in held_stages for number in stage.stickers}
    possible = [
        one
        for one in game.catalogue.stickers.values()
        if one.number in needed or (one.goes_on == "any card" and (one.number in revealed or not one.secret))
    ]
    possible.sort(key=lambda one: one.number not in needed)
    options = [Option(one.number, one.name, f"sticker {one.number}", titles=(one.name,)) for one in possible]
    return [*options, Option(_OTHER, "another sticker, by its number", titles=(_OTHER,))]


def sticker_for_key(play: Play, key: str) -> PlacedSticker:
    """Returns the sticker for a key of `sticker_options`, asking for its number and fame if needed."""
    if key != _OTHER:
        return sticker_fame.fill_in(play, [PlacedSticker(number=key)], ())[0]
    placed = notation.read_placed_sticker(
        play.catalogue, play.ask(Question("text", "What is the sticker's number?", name="number"))
    )
    known = play.catalogue.stickers.get(placed.number)
    if placed.fame is None and (not known or (known.secret and not (known.tag or known.resource))):
        text = f"What fame does sticker {placed.number} show? Give 0 for none."
        fame = play.ask_number(text, -limits.MARKS, limits.MARKS, name="sticker-fame")
        return placed.model_copy(update={"fame": fame if fame or not known else None})
    return sticker_fame.fill_in(play, [placed], ())[0]


def without_last(stickers: Sequence[PlacedSticker], placed: PlacedSticker) -> tuple[PlacedSticker, ...]:
    """Returns the stickers without the last one that equals `placed`."""
    last = max(index for index, one in enumerate(stickers) if one == placed)
    return (*stickers[:last], *stickers[last + 1 :])


def edit_stickers(play: Play, card_id: str) -> None:
    """Lets the player add and remove stickers on the face-up stage until they confirm the list."""
    while True:
        face = play.face(card_id)
        removable = {
            f"off-{at}": placed for at, placed in enumerate(dict.fromkeys(face.markings.stickers), 1)
        }
        names = {key: f"take off {describe_sticker(play, placed)}" for key, placed in removable.items()}
        current = describe_stickers(play, face) if removable else "no sticker"
        options = [
            Option(_CONFIRM, current, "that is right", titles=("yes", "right")),
            *(Option(key, label, titles=(f"no {removable[key].number}",)) for key, label in names.items()),
            *(
                Option(one.key, f"add {one.label}", one.detail, titles=one.titles)
                for one in sticker_options(play, face)
                if len(face.markings.stickers) < limits.STICKERS
            ),
        ]
        key = play.ask_one(f"Which stickers are on {face}?", options, name="stickers", suggested=_CONFIRM)
        if key == _CONFIRM:
            return
        with play.following_up():
            if key in removable:
                stickers = without_last(face.markings.stickers, removable[key])
            else:
                stickers = (*face.markings.stickers, sticker_for_key(play, key))
            play.update_markings(face, stickers=stickers)
