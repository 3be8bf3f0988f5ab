"""Implements the special steps of the voyage: the four ships, setting sail, landfall and turning home."""

from kl_tracker.cards.steps import Step, Target
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores, places, score_path
from kl_tracker.rules.deck import picks, piles, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import HALFWAY_KEY, HALFWAY_LABEL
from kl_tracker.rules.steps import losses, targets, triggers
from kl_tracker.text import listing, plural


def four_ships(play: Play, step: Step, source: str) -> None:
    """Has the player upgrade cards, destroying a wood producer each time, until there are enough ships."""
    wanted = step.count or 0
    _ask_for_untracked_ships(play)

    def ships() -> int:
        deck = targets.candidates(play, Target(tags=("ship",)), source)
        return sum(face.stage.counts_as.get("ship", 1) for face in deck)

    def option_for(face: Face) -> Option:
        fits = not face.stage.permanent and _steps_to_a_ship(play, face)
        return card_option(face, barred="" if fits else f"{face} is no card that can become a ship")

    if ships() < wanted:
        play.say(step.text, "read")
    while ships() < wanted:
        faces = [face for face in targets.candidates(play, Target(), source) if _steps_to_a_ship(play, face)]
        text = f"You have {plural(ships(), 'ship')} of {wanted}. Which card do you upgrade for free?"
        if not (picked := picks.pick(play, text, faces, option_for, 1, 1, place="kingdom")):
            which = "tracked card" if piles.may_hold_untracked(play, "kingdom") else "card"
            play.say(f"You have {plural(ships(), 'ship')}, and no other {which} can become one.", "read")
            return
        triggers.upgrade(play, picked[0], _steps_to_a_ship(play, picked[0]))
        triggers.run(play, [Step(do="destroy", target=Target(friendly=True, produces="wood"))], source)
    play.say(f"You have {plural(ships(), 'ship')}, which is enough.", "read")


def _ask_for_untracked_ships(play: Play) -> None:
    """Asks which untracked cards are ships, seafaring or cargo, since all of those sail."""
    if not piles.may_hold_untracked(play, "kingdom") or "ships" in play.settled:
        return

    def objection(face: Face) -> str:
        return "" if always_sails(face) or "ship" in face.tags else f"{face} is no ship, seafaring or cargo"

    untracked.ask_which(
        play,
        "Which of your untracked cards are ships, seafaring or cargo?",
        "kingdom",
        name="ships",
        objection=objection,
    )
    play.settled.add("ships")


def _steps_to_a_ship(play: Play, face: Face) -> list[int]:
    """Returns the stages to upgrade to next that make a card a ship in the fewest upgrades."""
    if "ship" in face.tags:
        return []
    trails = [(upgrade.to, upgrade.to) for upgrade in face.stage.upgrades]
    for _ in face.card.stages:
        if arrived := [first for first, now in trails if "ship" in play.face(face.id, now).tags]:
            return sorted(set(arrived))
        trails = [(first, upgrade.to) for first, now in trails for upgrade in face.card.stage(now).upgrades]
    return []


def always_sails(face: Face) -> bool:
    return bool({"seafaring", "cargo"} & {*face.tags})


def set_sail(play: Play, step: Step, source: str) -> None:
    """Asks which persons sail, and moves them to the fleet with all seafaring and cargo cards."""
    if play.on_voyage:
        return
    piles.require_kingdom(play)
    _ask_for_untracked_ships(play)
    home = play.faces("kingdom")
    going = [face for face in home if always_sails(face) and not face.card.pile]
    room = (step.count or 0) + sum(face.stage.extra_crew for face in going)

    def option_for(face: Face) -> Option:
        return card_option(face, places.summary(face, play), barred=_ashore(face, going))

    notes = (f"{plural(len(going), 'seafaring and cargo card')} sail in any case.",)
    text = f"Which persons sail? Up to {room}."
    crew = picks.pick(play, text, home, option_for, 0, room, place="kingdom", notes=notes)
    play.update_progress(phase="at_sea", set=play.voyage.set, rounds_left=None, counting_down="")
    together = fame.worths(play.faces("kingdom"))
    places.relocate(play, [*going, *crew], "fleet", "Set sail with {}.", "fetch", "Make a deck of {}.")
    _explain_the_fame(play, together)
    chores.request(play, "Put every other card, permanent ones too, in the kingdom's box.", "stow")
    piles.forget(play, "kingdom")
    untracked.survey(play, side="kingdom that stays at home")


def _explain_the_fame(play: Play, together: dict[str, int]) -> None:
    """Names the cards whose worth has changed because home and the fleet no longer count each other."""
    apart = fame.worths(play.faces("kingdom")) | fame.worths(play.faces("fleet"))
    if changed := [
        f"{play.face(c)} from {was} to {apart[c]}" for c, was in together.items() if was != apart[c]
    ]:
        play.say(
            f"Until you come home, the fleet and home count apart. That takes {listing(changed)} fame.",
            "warning",
        )


def _ashore(face: Face, going: list[Face]) -> str:
    """Returns why a card cannot be picked for the crew, or an empty string if it can."""
    if any(face.id == other.id for other in going):
        return f"{face} sails in any case and takes no place"
    return (
        "" if "person" in face.tags and not face.stage.permanent else f"{face} is not a person of your deck"
    )


def flip_cargo(play: Play, step: Step, source: str) -> None:
    for face in play.active():
        if "cargo" in face.tags:
            _invert(play, face)


def invert_marks(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "flip"):
        _invert(play, face)
        if play.held(face.id).stage == 4 and not play.face(face.id).free_boxes():
            play.say(f"{play.face(face.id)} has no box left to use.", "read")
            losses.destroy(play, [play.face(face.id)], None)


def _invert(play: Play, face: Face) -> None:
    """Flips a card, leaving as many boxes free on its back as were marked on its front."""
    if face.stage.stage == 1 and 4 in face.card.stage_numbers:
        back = play.update_card(face.id, stage=4)
        boxes = back.stage.box_count
        free = min(len(face.markings.boxes), boxes)
        is_ordered = any(track.ordered for track in back.stage.tracks)
        play.update_markings(
            back, boxes=tuple(range(1, boxes - free + 1) if is_ordered else range(free + 1, boxes + 1))
        )
        which = "last" if is_ordered else "first"
        how = (
            f"leave the {which} {free} of {boxes} boxes free and mark the rest" if free else "mark every box"
        )
        chores.report(play, f"Flipped {face}: {how}.", "turn", [face], f"Flip {face}, then {how}.")


def landfall(play: Play, step: Step, source: str) -> None:
    if not play.on_voyage:
        return
    play.update_progress(phase="ashore")
    text = "Landfall is halfway. Record your score on the score path now?"
    if play.ask_yes_no(text, name="halfway", if_skipped=False):
        untracked.before_a_score(play)
        score = fame.total(play)
        score_path.record(play, "score", HALFWAY_LABEL, score, key=HALFWAY_KEY)
        chore = f"Write {score} on the first sticker 13a of the box's score path."
        chores.report(play, f"Halfway score: {score} fame.", "write", [], chore)


def turn_homeward(play: Play, step: Step, source: str) -> None:
    if play.on_voyage:
        play.update_progress(phase="homeward", rounds_left=None, counting_down="")
    play.say(
        "The voyage is over.",
        "todo",
        offer("carry out card 159", "finish"),
        offer("weigh the choices first", "plan"),
    )
