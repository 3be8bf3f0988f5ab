"""Guides the player through card 159, and applies its outcome to the kingdom.

The card ends the Distant Lands voyage: part of the fleet joins the home kingdom, and the rest is purged for
its fame. card_159.py lists its steps and does the sums.
"""

from collections.abc import Sequence

from kl_tracker.cards.ids import DISTANT_LANDS, sort_ids
from kl_tracker.rules.changes import score_path
from kl_tracker.rules.distant_lands import card_159, choices, untracked_voyage
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, Plan, ids, require_voyage
from kl_tracker.rules.player import rounds
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import FLEET_PLACES, HALFWAY_KEY, HALFWAY_LABEL
from kl_tracker.text import list_words


def finish(play: Play, plan: Plan | None = None) -> None:
    """Carries out card 159. It follows the plan if there is one, and asks otherwise."""
    if plan is None and play.progress.phase == "preparing" and not play.came_home:
        untracked_voyage.ask_for_the_voyage(play)
    require_voyage(play)
    _offer_last_round_end(play)
    printing_questions.require(play, play.faces(*FLEET_PLACES))
    if plan is None:
        untracked_voyage.ask_for_protectors(play)
        _ask_for_missing_facts(play, play.faces(*FLEET_PLACES))
        chosen = choices.ask_for_a_plan(play, Fleet(play))
    else:
        chosen = Plan.model_validate(plan)
        untracked_voyage.ask_for_protectors(play, chosen.join)
    homecoming = card_159.compute_homecoming(Fleet(play), chosen)
    for violation in homecoming.violations:
        play.refuse_unless_forced(f"{violation}. Change the plan")
    if plan is not None:
        _ask_for_missing_facts(play, homecoming.joined)
    if play.progress.laid_out == "fleet":  # typed in just now, so its discoveries were not tracked
        untracked_voyage.ask_what_is_in_the_box(play, homecoming)
    # The answers since may have changed the cards, so the outcome is computed again.
    _apply_homecoming(play, card_159.compute_homecoming(Fleet(play), chosen))


def _ask_for_missing_facts(play: Play, joining: Sequence[Face]) -> None:
    """Asks for the untracked home cards and the printings that the total depends on."""
    untracked_voyage.ask_about_home_pile(play, joining)
    printing_questions.require_for_fame(play, [*play.faces("kingdom"), *joining])


def _offer_last_round_end(play: Play) -> None:
    """Offers to carry out the last round's end-of-round effects. A game just typed in includes them."""
    if card_159.rounds_remain(play):
        play.say(card_159.TOO_EARLY, "warning")
    due_cards = list_words(dict.fromkeys(str(face) for face, _ in play.due_at_round_end()))
    if not due_cards or play.progress.phase == "homeward" or play.progress.laid_out:
        return
    text = f"The last round's end-of-round effects come first: {due_cards}. Carry them out now?"
    if play.ask_yes_no(text, name="round-end", notes=("Say no if you have recorded them already.",)):
        play.runs_triggers = True
        rounds.end_round(play)


def _apply_homecoming(play: Play, homecoming: Homecoming) -> None:
    """Moves the cards as `homecoming` says, and records the purge and the score."""
    play.result = homecoming
    _show_warnings(play, homecoming)
    _move_fleet_cards(play, homecoming)
    _empty_expansion_box(play, homecoming)
    end_card = play.parchment_with_function("turn_homeward")
    play.update_card(end_card.id, place="destroyed", seen=True)
    _write_score_path(play, homecoming)
    rounds.count_as_played(play, DISTANT_LANDS)
    play.say(
        f"Card {end_card.number}: {len(homecoming.joined)} joined, {len(homecoming.purged)} purged "
        f"for {homecoming.purge_fame} fame. Total {homecoming.total}."
    )


def _show_warnings(play: Play, homecoming: Homecoming) -> None:
    for warning in homecoming.warnings:
        if all(line["text"] != warning for line in play.messages):
            play.say(warning, "warning")
    for face in (*play.faces("kingdom"), *homecoming.joined):
        if face.stage.tallies:  # it would gain marks in an ordinary purge
            play.say(f"{face} is inactive now, and gets no mark for this purge.", "read")


def _move_fleet_cards(play: Play, homecoming: Homecoming) -> None:
    by_place = {"kingdom": homecoming.joined, "purged": homecoming.purged, "destroyed": homecoming.destroyed}
    for place, faces in by_place.items():
        for face in faces:
            play.update_card(face.id, place=place)
    fleet = [*homecoming.joined, *homecoming.purged, *homecoming.destroyed]
    play.update_progress(laid_out="", fleet=tuple(ids(fleet)))


def _empty_expansion_box(play: Play, homecoming: Homecoming) -> None:
    """Moves the undiscovered cards of step 5 to the main box, and destroys the others (step 6)."""
    for card_id in homecoming.to_main_box:
        play.update_card(card_id, place="main_box")
    undiscovered = {
        c.id for c in play.catalogue.cards.values() if c.set == DISTANT_LANDS and play.undiscovered(c.id)
    }
    for card_id in [*sort_ids(undiscovered - homecoming.to_main_box.keys()), *ids(play.faces("waiting"))]:
        play.update_card(card_id, place="destroyed")


def _write_score_path(play: Play, homecoming: Homecoming) -> None:
    """Records the purge and two scores, since the voyage counts as two expansions. The first may be blank."""
    if all(entry.key != HALFWAY_KEY for entry in play.progress.path):
        score_path.record(play, "score", HALFWAY_LABEL, None, key=HALFWAY_KEY)
    score_path.record(play, "purge", "Journey home", homecoming.purge_fame)
    score_path.record(play, "score", play.voyage.name, homecoming.total, key=play.voyage.id)
