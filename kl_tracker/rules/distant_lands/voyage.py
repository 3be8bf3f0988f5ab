"""Setting sail and making landfall: the one-off steps of Distant Lands' parchments."""

from kl_tracker.cards.ids import DISTANT_LANDS, number_of
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, score_path
from kl_tracker.rules.deck import picks, piles, untracked
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import HALFWAY_KEY
from kl_tracker.rules.steps import targets, triggers
from kl_tracker.text import plural


def sail(play: Play) -> None:
    """The four-ship check and the departure, for a player who does not play round by round."""
    if play.on_voyage or play.came_home:
        raise Illegal(
            "The fleet has sailed already.", offer("move a single card", "move", cards=[], place="fleet")
        )
    if play.progress.phase != "preparing":
        raise Illegal("Distant Lands has not begun.", offer("play on", "round"))
    check, departure = play.card_calling("four_ships"), play.card_calling("set_sail")
    top = min(map(number_of, play.top_of_box()), default=check.number)
    if top < check.number and play.undiscovered(check.id) and play.undiscovered(departure.id):
        play.object_to(f"The fleet sails with card {check.number}, and the top of the box is {top}")
    play.carries_out = True
    if not play.undiscovered(departure.id):
        play.put(departure.id, place="box")
    play.advance(next_card=max(play.progress.next_card, departure.number))
    triggers.read_parchment(play, check)
    if not play.on_voyage:
        triggers.read_parchment(play, departure)


def four_ships(play: Play, step: Step, source: str) -> None:
    wanted = step.count or 0
    _ask_for_untracked_ships(play)

    def ships() -> int:
        deck = targets.candidates(play, Target(tags=("ship",)), source)
        return sum(face.stage.counts_as.get("ship", 1) for face in deck)

    def option_for(face: Face) -> Option:
        fits = not face.stage.permanent and _steps_to_a_ship(play, face)
        return card_option(face, barred="" if fits else f"{face} is no card that can become a ship")

    while ships() < wanted:
        faces = [face for face in targets.candidates(play, Target(), source) if _steps_to_a_ship(play, face)]
        text = f"You have {plural(ships(), 'ship')} of {wanted}. Which card do you upgrade for free?"
        if not (picked := picks.pick(play, text, faces, option_for, 1, 1, place="kingdom")):
            which = "tracked card" if piles.holds_more(play, "kingdom") else "card"
            play.say(f"You have {plural(ships(), 'ship')}, and no other {which} can become one.", "warning")
            return
        triggers.upgrade(play, picked[0], _steps_to_a_ship(play, picked[0]))
        triggers.run(play, [Step(do="destroy", target=Target(friendly=True, produces="wood"))], source)
    play.say(f"You have {plural(ships(), 'ship')}, which is enough.", "read")


def _ask_for_untracked_ships(play: Play) -> None:
    """They all sail, so they must be known by then in any case."""
    if not piles.holds_more(play, "kingdom") or "ships" in play.settled:
        return

    def objection(face: Face) -> str:
        return "" if always_sails(face) or "ship" in face.tags else f"{face} is no ship, seafaring or cargo"

    untracked.ask_which(
        play,
        "Which of your untracked cards are ships, seafaring or cargo?",
        "kingdom",
        name="ships",
        unanswered="No untracked card was taken to be a ship, seafaring or cargo.",
        objection=objection,
    )
    play.settled.add("ships")


def _steps_to_a_ship(play: Play, face: Face) -> list[int]:
    """The upgrades that bring a card that is no ship nearest to being one."""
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
    if play.on_voyage:
        return
    _ask_for_untracked_ships(play)
    home = play.faces("kingdom")
    going = [face for face in home if always_sails(face) and not face.card.pile]
    room = (step.count or 0) + sum(face.stage.extra_crew for face in going)

    def option_for(face: Face) -> Option:
        return card_option(face, places.summary(face), barred=_ashore(face, going))

    notes = (f"{plural(len(going), 'seafaring and cargo card')} sail in any case.",)
    text = f"Which persons sail? Up to {room}."
    crew = picks.pick(play, text, home, option_for, 0, room, place="kingdom", notes=notes)
    play.advance(phase="at_sea", set=DISTANT_LANDS, rounds_left=None, counting_down="")
    places.relocate(play, [*going, *crew], "fleet", "Set sail with {}.")
    play.say("Put every other card, permanent ones too, in the kingdom's box.", "todo")
    piles.forget(play, "kingdom")
    untracked.survey(play, side="kingdom that stays at home")


def _ashore(face: Face, going: list[Face]) -> str:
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
            places.destroy(play, [play.face(face.id)])


def _invert(play: Play, face: Face) -> None:
    """As many boxes stay free on the back as were marked on the front: the last ones, if they go in order."""
    if face.stage.stage == 1 and 4 in face.card.stage_numbers:
        back = play.put(face.id, stage=4)
        boxes = back.stage.box_count
        free = min(len(face.wear.boxes), boxes)
        is_ordered = any(track.ordered for track in back.stage.tracks)
        play.wear(back, boxes=tuple(range(1, boxes - free + 1) if is_ordered else range(free + 1, boxes + 1)))
        which = "last" if is_ordered else "first"
        how = (
            f"leave the {which} {free} of {boxes} boxes free and mark the rest" if free else "mark every box"
        )
        play.say(f"Flipped {face}: {how}.")


def landfall(play: Play, step: Step, source: str) -> None:
    if play.on_voyage:
        play.advance(phase="ashore")
        prints.ask_about_all(play)
        untracked.before_a_score(play)
        score = fame.total(play)
        if play.confirm(
            f"Landfall is halfway. Record your score now, {score}, on the score path?", default=False
        ):
            score_path.record(play, "score", score_path.HALFWAY, score, key=HALFWAY_KEY)
            play.say(f"Halfway score: {score} fame.")
            piles.warn_beside(play, f"The score of {score}")


def turn_homeward(play: Play, step: Step, source: str) -> None:
    if play.on_voyage:
        play.advance(phase="homeward", rounds_left=None, counting_down="")
    play.say(
        "The voyage is over.",
        "todo",
        offer("carry out card 159", "finish"),
        offer("weigh the choices first", "plan"),
    )
