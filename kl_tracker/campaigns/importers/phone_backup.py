"""Reads a backup of net13200/Kingdom-legacy-helper, a phone tracker that has no card database.

Its player logs only some cards, by number, and types each expansion's name. It counts rounds through the
whole campaign, whereas kl starts again with each expansion.
"""

import math
import re

from kl_tracker import limits
from kl_tracker.campaigns.importers import campaign_progress, missing_details, phone_backup_cards
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.phone_backup_format import (
    LoggedCampaign,
    LoggedExpansion,
    MatchedExpansions,
    PhoneBackup,
    clean_text,
    read_backup,
)
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.cards.card_sets import MOST_ROUNDS, Expansion
from kl_tracker.cards.ids import HOME_SET, OWN, format_ids, number_of, set_of, sort_ids
from kl_tracker.cards.steps import Step
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards, places, score_path
from kl_tracker.rules.deck import marking_questions, piles
from kl_tracker.rules.player import opening
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.kingdom import Note
from kl_tracker.text import fold, list_words, quoted

_SIGNATURE = re.compile(r'"kind"\s*:\s*"kingdom-ledger-backup"|"schemaVersion"\s*:(?s:.*)"campaigns"')
# What a player may type around an expansion's name: `Kingdom Legacy: Merchants`, `Merchants expansion`.
_AROUND_A_NAME = re.compile(
    r"^(?:(?:kingdom legacy|kl|expansion|exp|the|[0-9]+)\b\W*)+|\W+(?:expansion|exp)\W*$"
)
_FIRST_DISCOVERY = 11  # cards 1 to 10 are the starting deck


def looks_like_a_backup(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_SIGNATURE.search(text))


def read(filename: str, text: str, builder: KingdomBuilder) -> None:
    campaign = _choose_campaign(builder, read_backup(filename, text))
    campaign_progress.begin_at_the_base_game(builder)
    builder.campaign_name = clean_text(campaign.name, limits.NAME_LENGTH)
    with located(filename):
        matched = [
            (logged, _match_expansion(builder.play, campaign, logged)) for logged in campaign.expansions
        ]
        known = {logged.id: expansion for logged, expansion in matched if expansion}
        discovered = _discoveries(campaign, known)
        phone_backup_cards.add_cards(builder, campaign, matched, discovered)
        next_base_card = _next_base_card(builder.play, campaign)
        _add_pile_for_unlogged_cards(builder, campaign, matched, discovered, next_base_card)
        _set_progress(builder, campaign, matched, next_base_card)
        _copy_score_path(builder, campaign, matched)


def _choose_campaign(builder: KingdomBuilder, backup: PhoneBackup) -> LoggedCampaign:
    wanted = fold(builder.options.campaign)
    named = [campaign for campaign in backup.campaigns if wanted and fold(campaign.name) == wanted]
    active = [campaign for campaign in backup.campaigns if campaign.id == backup.active_id]
    chosen = (named or active or backup.campaigns)[0]
    if others := [quoted(campaign.name) for campaign in backup.campaigns if campaign is not chosen]:
        builder.remark(
            "read",
            f"Of the backup's campaigns, {quoted(chosen.name)} was read. For {list_words(others[:9], 'or')}, "
            "import it again under that name.",
        )
    return chosen


def _match_expansion(play: Play, campaign: LoggedCampaign, logged: LoggedExpansion) -> Expansion | None:
    """Finds an expansion by its name. A small one, which is a single card, is also found by that card."""
    name = fold(clean_text(logged.name, limits.NAME_LENGTH))
    bare_name = _AROUND_A_NAME.sub("", name)
    small_expansions = [
        (expansion, play.card(expansion.cover))
        for expansion in play.expansions.values()
        if expansion.phase == "small" and expansion.cover
    ]
    logged_at_start = {card.serial for card in campaign.cards if card.added_round == logged.start_round}
    found = (
        expansions.matching(play, name)
        or expansions.matching(play, bare_name)
        or [
            expansion
            for expansion, card in small_expansions
            if bare_name == _AROUND_A_NAME.sub("", fold(card.stages[0].name))
        ]
        or [
            expansion
            for expansion, card in small_expansions
            if card.set == HOME_SET and card.number in logged_at_start
        ]
    )
    return found[0] if len(found) == 1 and found[0].phase != "base" else None


def _discoveries(campaign: LoggedCampaign, known: dict[str, Expansion]) -> dict[str, int]:
    """Maps each discovered card to its round, except those of an expansion that kl does not know."""
    found: dict[str, int] = {}
    for logged_round in campaign.rounds:
        begun = [logged.id for logged in campaign.expansions if logged.start_round <= logged_round.number]
        expansion_id = logged_round.expansion_id or (begun[-1] if begun else None)
        if expansion_id is None or expansion_id in known:
            card_set = HOME_SET if expansion_id is None else known[expansion_id].set
            found |= {f"{card_set}:{serial}": logged_round.number for serial in logged_round.discovered}
    return found


def _next_base_card(play: Play, campaign: LoggedCampaign) -> int:
    """Returns the base game's next card number. In an expansion, the backup's counter is not used."""
    end = (play.catalogue.sets[HOME_SET].last_in_order or 0) + 1
    if campaign.game_over or campaign.expansions:
        return end
    return min(campaign.next_serial or _FIRST_DISCOVERY, end)


def _add_pile_for_unlogged_cards(
    builder: KingdomBuilder,
    campaign: LoggedCampaign,
    matched: MatchedExpansions,
    discovered: dict[str, int],
    next_base_card: int,
) -> None:
    """Adds a pile for the cards that have left their box but are not in the backup.

    Whether they are still held, and at which stage, is not known. The pile's fame and size are asked later.
    """
    play = builder.play
    drawn = {
        *(f"{HOME_SET}:{number}" for number in range(next_base_card)),
        *discovered,
        *(
            card_id
            for logged, expansion in matched
            if expansion and logged.status == "finished"
            for card_id in expansion.deck
        ),
    }
    put_back = {card.serial for card in campaign.cards if card.status == "undiscovered"}
    unlogged = [
        play.card(card_id) for card_id in drawn if play.exists(card_id) and play.undiscovered(card_id)
    ]
    unlogged = [card for card in unlogged if card.number not in put_back]
    # A parchment is a card of instructions, which is destroyed once it has been read.
    places.destroy_unseen(play, [card.id for card in unlogged if card.is_read_once])
    if any(expansion is play.voyage and logged.status == "playing" for logged, expansion in matched):
        of_the_voyage = [
            card.id for card in unlogged if card.set == play.voyage.set and play.undiscovered(card.id)
        ]
        _ask_about_unlogged_voyage_cards(builder, sort_ids(of_the_voyage))
    if untracked := [card.id for card in unlogged if play.undiscovered(card.id)]:
        own_cards.new_card(play, "kingdom", "The cards that were not logged", pile=True, size=0)
        builder.remark(
            "read",
            f"The backup lacks {format_ids(untracked, '')}, so those are untracked, and not in that fame. "
            "You will be asked when a number depends on them.",
            offer("enter them now", "type"),
        )


def _ask_about_unlogged_voyage_cards(builder: KingdomBuilder, card_ids: list[str]) -> None:
    """Asks which of these cards are held. No pile at home can stand for them, since they may sail."""
    play = builder.play
    options = [Option(card_id, f"Card {number_of(card_id)}") for card_id in card_ids]
    text = f"These cards of {play.voyage.name} were discovered but not logged. Which do you still have?"
    held = play.ask_many(text, options, 0, len(options), name="unlogged")
    places.destroy_unseen(play, [card_id for card_id in card_ids if card_id not in held])
    for card_id in held:
        face = play.update_card(card_id, place="kingdom", seen=True)
        stage = missing_details.ask_for_a_stage(play, card_id, f"Which stage of {face} is up?", "stage")
        marking_questions.ask_about_new_stage(
            play, play.update_card(card_id, stage=stage, unseen=(*face.card.stage_numbers,))
        )


def _set_progress(
    builder: KingdomBuilder, campaign: LoggedCampaign, matched: MatchedExpansions, next_base_card: int
) -> None:
    """Sets the campaign's progress (expansion, round and next card) from the backup."""
    play = builder.play
    current, expansion = next((pair for pair in matched if pair[0].status == "playing"), (None, None))
    finished = [
        known or _unlisted_expansion(logged, rounds=1) for logged, known in matched if logged is not current
    ]
    round_number = 0  # 0 means that the expansion's opening is still to come
    if current and _has_opened(play, campaign, current, expansion):
        round_number = max(1, campaign.round.number - current.start_round + 1)
    if current and not expansion:
        expansion = _ask_about_unlisted_expansion(play, current, round_number)
    if expansion and expansion.rounds:
        round_number = min(round_number, expansion.rounds)

    # `set_for_save` can enter the voyage, or a round of a known expansion. Any other is entered below.
    can_enter = expansion and (expansion is play.voyage or (round_number and expansion.set != OWN))
    campaign_progress.set_for_save(builder, expansion if can_enter else None, finished, round_number)
    if pile := piles.pile_in(play, "kingdom"):
        play.update_card(pile.id, as_filed=False)  # its fame is still to be asked
    if play.progress.phase == "base" and (campaign.game_over or matched):
        start_with(play)  # between expansions
    elif play.progress.phase == "base":
        play.update_progress(next_card=next_base_card, round=campaign.round.number)
    if not (current and expansion):
        return

    if not can_enter:
        play.update_progress(played=tuple(other for other in play.progress.played if other != expansion.id))
        opening.enter(play, expansion)
    if round_number:
        rounds_left = expansion.rounds - round_number + 1 if expansion.rounds else None
        play.update_progress(round=round_number, rounds_left=rounds_left)
    if expansion is play.voyage:
        discovered = _discoveries(campaign, {current.id: expansion})
        drawn = [number_of(card_id) for card_id in discovered if set_of(card_id) == expansion.set]
        play.update_progress(next_card=max(play.progress.next_card, max(drawn, default=-1) + 1))


def _has_opened(
    play: Play, campaign: LoggedCampaign, logged: LoggedExpansion, known: Expansion | None
) -> bool:
    """Tells whether an expansion's opening purge is done, and asks if the backup says both yes and no."""
    if all(logged.prep) or campaign.round.number > logged.start_round:
        return True
    has_purged = any(purge.round >= logged.start_round for purge in campaign.purges)
    if not (has_purged or any(logged.prep)):
        return False
    name = known.name if known else quoted(logged.name)
    return play.ask_yes_no(f"Have you carried out the whole opening purge of {name}?", name="opened")


def _unlisted_expansion(logged: LoggedExpansion, rounds: int, steps: tuple[Step, ...] = ()) -> Expansion:
    """Makes up an expansion for one in the backup that is in none of kl's sets."""
    name = clean_text(logged.name, limits.NAME_LENGTH) or "Another expansion"
    return Expansion(id=name, set=OWN, name=name, opening=steps, rounds=rounds)


def _ask_about_unlisted_expansion(play: Play, logged: LoggedExpansion, round_number: int) -> Expansion:
    """Asks for what is still to be played of an expansion that no set has. Round 0 is before its opening."""
    name, fewest = quoted(logged.name), min(max(1, round_number), MOST_ROUNDS)
    rounds = min(logged.rounds_planned, MOST_ROUNDS) or play.ask_number(
        f"How many rounds does {name} last?", fewest, MOST_ROUNDS, name="rounds"
    )
    text = f"{name} opens with a Purge X. What is X? Give 0 for no purge."
    purge_size = 0 if round_number else play.ask_number(text, 0, 99, name="purge-size")
    if not purge_size:
        return _unlisted_expansion(logged, rounds)
    permanent = play.ask_number("How many permanent cards does it purge too?", 0, 99, name="purge-permanent")
    return _unlisted_expansion(logged, rounds, (Step(do="purge", count=purge_size, permanent=permanent),))


def _copy_score_path(builder: KingdomBuilder, campaign: LoggedCampaign, matched: MatchedExpansions) -> None:
    """Copies the purges, scores and notes. A score comes before the first round of the next expansion."""
    play = builder.play
    if campaign.purged_fame_adjust:
        builder.add_purge(campaign.purged_fame_adjust)
    purges = sorted(campaign.purges, key=lambda purge: purge.round)
    scored = [(play.base_game.name, play.base_game.id, campaign.base_score)]
    for logged, known in matched:
        scored.append((known.name, known.id, logged.score) if known else (logged.name, "", logged.score))
    next_starts = [*(logged.start_round for logged in campaign.expansions), math.inf]
    for (label, key, score), next_start in zip(scored, next_starts, strict=True):
        while purges and purges[0].round < next_start:
            purge = purges.pop(0)
            builder.add_purge(purge.fame, clean_text(purge.label, limits.NAME_LENGTH) or "Purge")
        if score is not None:
            score_path.record(
                play, "score", clean_text(label, limits.NAME_LENGTH), score, key=key, earlier=True
            )
    notes = [f"Round {entry.number}: {entry.notes}" for entry in campaign.rounds if entry.notes.strip()]
    play.update_progress(notes=tuple(Note(text=clean_text(note)) for note in notes))
