"""Carries out the special steps of the voyage in the Distant Lands expansion.

The player first needs four ships. They then set sail with a small deck, the fleet, while the rest of the
kingdom stays at home. Landfall is the halfway point, and card 159 ends the voyage. The card files call the
handlers here by name (see `one_offs`); `source` is the id of the calling card.
"""

from kl_tracker.cards.steps import Step, Target
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores, places, score_path, summaries
from kl_tracker.rules.deck import picks, piles, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import HALFWAY_KEY, HALFWAY_LABEL
from kl_tracker.rules.steps import losses, targets, triggers
from kl_tracker.text import list_words, plural


def four_ships(play: Play, step: Step, source: str) -> None:
    """Has the player upgrade cards, destroying a wood producer each time, until there are enough ships."""
    wanted = step.count or 0
    _ask_for_untracked_ships(play)

    def ship_count() -> int:
        ships = targets.candidates(play, Target(tags=("ship",)), source)
        return sum(face.stage.counts_as.get("ship", 1) for face in ships)

    def option_for(face: Face) -> Option:
        if face.stage.permanent or not _upgrades_towards_a_ship(play, face):
            return card_option(face, barred=f"{face} is no card that can become a ship")
        return card_option(face)

    if ship_count() < wanted:
        play.say(step.text, "read")
    while ship_count() < wanted:
        deck = targets.candidates(play, Target(), source)
        faces = [face for face in deck if _upgrades_towards_a_ship(play, face)]
        text = f"You have {plural(ship_count(), 'ship')} of {wanted}. Which card do you upgrade for free?"
        picked = picks.pick(play, text, faces, option_for, 1, 1, place="kingdom")
        if not picked:
            kind = "tracked card" if piles.may_hold_untracked(play, "kingdom") else "card"
            play.say(f"You have {plural(ship_count(), 'ship')}, and no other {kind} can become one.", "read")
            return
        triggers.upgrade(play, picked[0], _upgrades_towards_a_ship(play, picked[0]))
        triggers.run(play, [Step(do="destroy", target=Target(friendly=True, produces="wood"))], source)
    play.say(f"You have {plural(ship_count(), 'ship')}, which is enough.", "read")


def _ask_for_untracked_ships(play: Play) -> None:
    """Asks which untracked cards are ships, seafaring or cargo, since all of those sail."""
    if not piles.may_hold_untracked(play, "kingdom") or "ships" in play.already_asked:
        return

    def objection(face: Face) -> str:
        return "" if always_sails(face) or "ship" in face.tags else f"{face} is no ship, seafaring or cargo"

    text = "Which of your untracked cards are ships, seafaring or cargo?"
    untracked.ask_to_name_cards(play, text, "kingdom", name="ships", objection=objection)
    play.already_asked.add("ships")


def _upgrades_towards_a_ship(play: Play, face: Face) -> list[int]:
    """Returns the stages to upgrade to next that make a card a ship in the fewest upgrades."""
    if "ship" in face.tags:
        return []
    # This is a breadth-first search, in which a path of upgrades is kept as its first and its last stage.
    paths = [(upgrade.to, upgrade.to) for upgrade in face.stage.upgrades]
    for _ in face.card.stages:
        first_stages = {first for first, last in paths if "ship" in play.face(face.id, last).tags}
        if first_stages:
            return sorted(first_stages)
        paths = [(first, upgrade.to) for first, last in paths for upgrade in face.card.stage(last).upgrades]
    return []


def always_sails(face: Face) -> bool:
    return "seafaring" in face.tags or "cargo" in face.tags


def set_sail(play: Play, step: Step, source: str) -> None:
    """Asks which persons sail, and moves them to the fleet with all seafaring and cargo cards."""
    if play.on_voyage:
        return
    piles.require_kingdom(play)
    _ask_for_untracked_ships(play)
    home = play.faces("kingdom")
    always_sailing = [face for face in home if always_sails(face) and not face.card.pile]
    crew_limit = (step.count or 0) + sum(face.stage.extra_crew for face in always_sailing)

    def option_for(face: Face) -> Option:
        return card_option(face, summaries.short(play, face), barred=_crew_objection(face, always_sailing))

    notes = (f"{plural(len(always_sailing), 'seafaring and cargo card')} sail in any case.",)
    text = f"Which persons sail? Up to {crew_limit}."
    crew = picks.pick(play, text, home, option_for, 0, crew_limit, place="kingdom", notes=notes)
    play.update_progress(phase="at_sea", set=play.voyage.set, rounds_left=None, counting_down="")
    fame_before = fame.fame_by_card(play.faces("kingdom"))
    fleet = [*always_sailing, *crew]
    places.relocate(play, fleet, "fleet", "Set sail with {}.", "fetch", "Make a deck of {}.")
    _warn_of_changed_fame(play, fame_before)
    chores.request(play, "Put every other card, permanent ones too, in the kingdom's box.", "stow")
    piles.mark_out_of_date(play, "kingdom")
    untracked.survey(play, side="kingdom that stays at home")


def _warn_of_changed_fame(play: Play, fame_before: dict[str, int]) -> None:
    """Names the cards whose worth has changed because home and the fleet no longer count each other."""
    fame_after = fame.fame_by_card(play.faces("kingdom")) | fame.fame_by_card(play.faces("fleet"))
    changes = [
        f"{play.face(card_id)} from {before} to {fame_after[card_id]}"
        for card_id, before in fame_before.items()
        if before != fame_after[card_id]
    ]
    if changes:
        text = f"Until you come home, the fleet and home count apart. That takes {list_words(changes)} fame."
        play.say(text, "warning")


def _crew_objection(face: Face, always_sailing: list[Face]) -> str:
    """Returns why a card cannot be picked for the crew, or an empty string if it can."""
    if any(face.id == other.id for other in always_sailing):
        return f"{face} sails in any case and takes no place"
    if "person" not in face.tags or face.stage.permanent:
        return f"{face} is not a person of your deck"
    return ""


def flip_cargo(play: Play, step: Step, source: str) -> None:
    for face in play.active():
        if "cargo" in face.tags:
            _flip_and_invert_marks(play, face)


def invert_marks(play: Play, step: Step, source: str) -> None:
    """Flips the cards picked with their marks inverted, and destroys one that has no free box left."""
    for face in targets.pick(play, step, source, "flip"):
        _flip_and_invert_marks(play, face)
        if play.state_of(face.id).stage == 4 and not play.face(face.id).free_boxes():
            play.say(f"{play.face(face.id)} has no box left to use.", "read")
            losses.destroy(play, [play.face(face.id)])


def _flip_and_invert_marks(play: Play, face: Face) -> None:
    """Flips a card, leaving as many tick boxes free on its back (stage 4) as were marked on its front."""
    if face.stage.stage != 1 or 4 not in face.card.stage_numbers:
        return
    back = play.update_card(face.id, stage=4)
    total = back.stage.box_count
    free = min(len(face.markings.boxes), total)
    if any(track.ordered for track in back.stage.tracks):  # such boxes are marked from the first one on
        free_end, marked = "last", range(1, total - free + 1)
    else:
        free_end, marked = "first", range(free + 1, total + 1)
    play.update_markings(back, boxes=tuple(marked))
    how = f"leave the {free_end} {free} of {total} boxes free and mark the rest" if free else "mark every box"
    chores.report(play, f"Flipped {face}: {how}.", "turn", [face], f"Flip {face}, then {how}.")


def landfall(play: Play, step: Step, source: str) -> None:
    if not play.on_voyage:
        return
    play.update_progress(phase="ashore")
    text = "Landfall is halfway. Record your score on the score path now?"
    if play.ask_yes_no(text, name="halfway", if_skipped=False):
        untracked.ask_before_scoring(play)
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
