"""Records the lasting result of a card effect that the player uses.

Most effects matter only for one turn, and are not tracked. A lasting one changes cards for good, such as by
discovering, turning or marking them.
"""

from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.procedure import card_names, printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import conditions, triggers
from kl_tracker.text import list_words

_ROUND_MOMENTS = {"end_of_round": "when the round ends", "start_of_round": "as a round starts"}


def use(play: Play, card: str, effect: int | None = None) -> None:
    """Records an effect's lasting result. `effect` is its number on the card."""
    face = card_names.owned_card(play, card, lambda face: _has_usable_effect(play, face))
    printing_questions.require_for_effects(play, [face])
    face = play.face(face.id)  # the printing may have changed its effects
    if face.state.place != play.active_place:
        play.refuse_unless_forced(f"{face} is in the box for now, so its effects are inactive")
    if reason := face.why_idle:
        raise Illegal(f"{reason}, so its effects are off.")
    if not (lasting := _lasting_effects(face)):
        but = ", apart from what is crossed out" if face.markings.crossed.effects else ""
        raise Illegal(f"No effect of {face} leaves a lasting result{but}, so there is nothing to record.")
    if effect is None:
        effect = _pick_effect(play, face, lasting)
    if effect not in lasting:
        raise Malformed(
            f"{face} has no effect {effect} with a lasting result. Use {list_words(map(str, lasting), 'or')}."
        )
    used = lasting[effect]
    steps = used.meanwhile or used.steps  # `meanwhile` is what it does if used before its moment
    if steps and not used.once and all(map(play.has_nothing_to_discover, steps)):
        raise Illegal(f"What {face} discovers has left the box already, so there is nothing to record.")
    _check_can_be_used_now(play, face, used)
    play.say(used.does, "read")
    triggers.run(play, steps, face.id)
    triggers.cross_out_if_single_use(play, face, used)


def _has_usable_effect(game: Game, face: Face) -> bool:
    return any(not _objection(game, face, effect) for effect in _lasting_effects(face).values())


def _check_can_be_used_now(play: Play, face: Face, effect: Effect) -> None:
    if reason := _objection(play, face, effect):
        offers = [offer("end the round", "round")] if effect.when == "end_of_round" else []
        play.refuse_unless_forced(reason, *offers)
    elif not conditions.are_met(play, effect, face.id):
        play.refuse_unless_forced(f"The condition of that effect of {face} is not met")
    elif effect.when in _ROUND_MOMENTS and not effect.meanwhile:
        confirm_early_use(play, face, effect.when)


def confirm_early_use(play: Play, face: Face, moment: str) -> None:
    """Has the player confirm an effect that ending the round would record by itself."""
    text = (
        f"That effect of {face} comes {_ROUND_MOMENTS[moment]}, and ending the round records what is due "
        "then. Record it now all the same?"
    )
    if not play.ask_yes_no(text, name="early", suggested=False, if_skipped=True):
        raise Declined("Nothing has changed.", offer("end the round", "round"))


def _lasting_effects(face: Face) -> dict[int, Effect]:
    """Returns the effects whose use leaves something to record, except those that a loss triggers."""
    return {
        number: effect
        for number, effect in face.effects()
        if effect.when not in ("crossed", "destroyed") and (effect.steps or effect.meanwhile or effect.once)
    }


def _objection(game: Game, face: Face, effect: Effect) -> str:
    """Says why an effect cannot be used now, or returns an empty text if it can."""
    if not conditions.may_be_met(game, effect, face.id):
        return f"{face} cannot do that now: {effect.does.removesuffix('.')}"
    if effect.meanwhile:
        return ""
    if objection := conditions.timing_objection(game, face, effect):
        return objection
    if effect.type != "forced" and conditions.pays_for_nothing(game, effect.steps, face):
        return conditions.wasted_price_warning(face)
    return ""


def _pick_effect(play: Play, face: Face, lasting: dict[int, Effect]) -> int:
    """Asks which effect is meant, even if only one of several is usable, so that answers keep their order."""
    options = []
    for number, effect in lasting.items():
        barred = "" if play.force else _objection(play, face, effect)
        options.append(Option(str(number), effect.does, titles=(effect.does,), barred=barred))
    question = Question("one", f"Which effect of {face}?", tuple(options), name="effect")
    return int(play.ask(question)) if len(options) > 1 and question.offered else min(lasting)
