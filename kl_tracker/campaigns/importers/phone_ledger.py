"""Reads a backup of net13200/Kingdom-legacy-helper, a phone tracker that has no card database."""

import re

from kl_tracker import limits
from kl_tracker.campaigns.importers import gaps, phone_ledger_cards, position
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.phone_ledger_format import (
    Ledger,
    LoggedCampaign,
    LoggedExpansion,
    Played,
    read_ledger,
    text_of,
)
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.cards.card_sets import MOST_ROUNDS, Expansion
from kl_tracker.cards.ids import HOME_SET, OWN, in_order, number_of, ranges, set_of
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
from kl_tracker.text import fold, listing, shown

_MARK = re.compile(r'"kind"\s*:\s*"kingdom-ledger-backup"|"schemaVersion"\s*:(?s:.*)"campaigns"')
# What a player may type around an expansion's name: `Kingdom Legacy: Merchants`, `Merchants expansion`.
_AROUND_A_NAME = re.compile(
    r"^(?:(?:kingdom legacy|kl|expansion|exp|the|[0-9]+)\b\W*)+|\W+(?:expansion|exp)\W*$"
)
_FIRST_DISCOVERY = 11  # cards 1 to 10 are the starting deck


def looks_like_one(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_MARK.search(text))


def read(name: str, text: str, builder: KingdomBuilder) -> None:
    campaign = _choose_campaign(builder, read_ledger(name, text))
    position.begin_at_the_base_game(builder)
    builder.name = text_of(campaign.name, limits.NAME_LENGTH)
    with located(name):
        played = [(one, _recognise(builder.play, campaign, one)) for one in campaign.expansions]
        known = {logged.id: one for logged, one in played if one}
        discovered = _discoveries(campaign, known)
        phone_ledger_cards.lay_all(builder, campaign, played, discovered)
        top = _top_of_the_base_box(builder.play, campaign)
        _stand_in_for_unlogged_cards(builder, campaign, played, discovered, top)
        _find_the_place(builder, campaign, played, top)
        _copy_the_path(builder, campaign, played)


def _choose_campaign(builder: KingdomBuilder, ledger: Ledger) -> LoggedCampaign:
    wanted = fold(builder.options.campaign)
    named = [one for one in ledger.campaigns if wanted and fold(one.name) == wanted]
    active = [one for one in ledger.campaigns if one.id == ledger.active_id]
    chosen = (named or active or ledger.campaigns)[0]
    if others := [shown(one.name) for one in ledger.campaigns if one is not chosen]:
        builder.tell(
            "read",
            f"Of the backup's campaigns, {shown(chosen.name)} was read. For {listing(others[:9], 'or')}, "
            "import it again under that name.",
        )
    return chosen


def _recognise(play: Play, campaign: LoggedCampaign, logged: LoggedExpansion) -> Expansion | None:
    """Finds an expansion by its name, or by its card's title, or by the card that was logged as it began."""
    name = fold(text_of(logged.name, limits.NAME_LENGTH))
    core = _AROUND_A_NAME.sub("", name)
    covers = [
        (one, play.card(one.cover)) for one in play.expansions.values() if one.phase == "small" and one.cover
    ]
    logged_then = {card.serial for card in campaign.cards if card.added_round == logged.start_round}
    found = (
        expansions.matching(play, name)
        or expansions.matching(play, core)
        or [one for one, card in covers if core == _AROUND_A_NAME.sub("", fold(card.stages[0].name))]
        or [one for one, card in covers if card.set == HOME_SET and card.number in logged_then]
    )
    return found[0] if len(found) == 1 and found[0].phase != "base" else None


def _discoveries(campaign: LoggedCampaign, known: dict[str, Expansion]) -> dict[str, int]:
    """Lists the cards that the rounds discovered, each with its round, as far as the round's box is known."""
    found: dict[str, int] = {}
    for one in campaign.rounds:
        begun = [logged.id for logged in campaign.expansions if logged.start_round <= one.number]
        during = one.expansion_id or (begun[-1] if begun else None)
        if during is None or during in known:
            card_set = HOME_SET if during is None else known[during].set
            found |= {f"{card_set}:{serial}": one.number for serial in one.discovered}
    return found


def _top_of_the_base_box(play: Play, campaign: LoggedCampaign) -> int:
    """Returns the base game's next number. During an expansion, the tracker's counter may be that box's."""
    end = (play.catalogue.sets[HOME_SET].last_in_order or 0) + 1
    if campaign.game_over or campaign.expansions:
        return end
    return min(campaign.next_serial or _FIRST_DISCOVERY, end)


def _stand_in_for_unlogged_cards(
    builder: KingdomBuilder, campaign: LoggedCampaign, played: Played, discovered: dict[str, int], top: int
) -> None:
    """Adds a pile for the cards that have left their box but are not in the backup.

    Whether they are still held, and at which stage, is not known. The pile's fame and size are asked later.
    """
    play = builder.play
    drawn = {
        *(f"{HOME_SET}:{number}" for number in range(top)),
        *discovered,
        *(c for logged, one in played if one and logged.status == "finished" for c in one.deck),
    }
    put_back = {card.serial for card in campaign.cards if card.status == "undiscovered"}
    unlogged = [play.card(c) for c in drawn if play.exists(c) and play.undiscovered(c)]
    unlogged = [card for card in unlogged if card.number not in put_back]
    places.destroy_unseen(play, [card.id for card in unlogged if card.parchment and not card.kept])
    if any(one is play.voyage and logged.status == "playing" for logged, one in played):
        of_the_voyage = [c.id for c in unlogged if c.set == play.voyage.set and play.undiscovered(c.id)]
        _ask_about_unlogged_voyage_cards(builder, in_order(of_the_voyage))
    if untracked := [card.id for card in unlogged if play.undiscovered(card.id)]:
        own_cards.new_card(play, "kingdom", "The cards that were not logged", pile=True, size=0)
        builder.tell(
            "read",
            f"The backup lacks {ranges(untracked, '')}, so those are untracked, and not in that fame. "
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
        stage = gaps.ask_for_a_stage(play, card_id, f"Which stage of {face} is up?", "stage")
        marking_questions.ask_about_new_stage(
            play, play.update_card(card_id, stage=stage, unseen=(*face.card.stage_numbers,))
        )


def _find_the_place(builder: KingdomBuilder, campaign: LoggedCampaign, played: Played, top: int) -> None:
    """Sets the campaign's progress (expansion, round and next card) from the backup."""
    play = builder.play
    current = next((logged for logged, _ in played if logged.status == "playing"), None)
    now = next((one for logged, one in played if logged is current), None)
    over = [one or _unlisted_expansion(logged, rounds=1) for logged, one in played if logged is not current]
    number = 0  # 0 means that its opening is still to come
    if current and _has_opened(play, campaign, current, now):
        number = max(1, campaign.round.number - current.start_round + 1)
    if current and not now:
        now = _ask_about_unlisted_expansion(play, current, number)
    if now and now.rounds:
        number = min(number, now.rounds)
    is_joined = now and (now is play.voyage or (number and now.set != OWN))
    position.of_a_save(builder, now if is_joined else None, over, number)
    if pile := piles.pile_in(play, "kingdom"):
        play.update_card(pile.id, as_filed=False)
    if play.progress.phase == "base" and (campaign.game_over or played):
        start_with(play)
    elif play.progress.phase == "base":
        play.update_progress(next_card=top, round=campaign.round.number)
    if now and not is_joined:
        play.update_progress(played=tuple(one for one in play.progress.played if one != now.id))
        opening.enter(play, now)
    if now and number:
        play.update_progress(round=number, rounds_left=now.rounds - number + 1 if now.rounds else None)
    if current and now is play.voyage:
        drawn = [number_of(c) for c in _discoveries(campaign, {current.id: now}) if set_of(c) == now.set]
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
    name = known.name if known else shown(logged.name)
    return play.ask_yes_no(f"Have you carried out the whole opening purge of {name}?", name="opened")


def _unlisted_expansion(logged: LoggedExpansion, rounds: int, steps: tuple[Step, ...] = ()) -> Expansion:
    name = text_of(logged.name, limits.NAME_LENGTH) or "Another expansion"
    return Expansion(id=name, set=OWN, name=name, opening=steps, rounds=rounds)


def _ask_about_unlisted_expansion(play: Play, logged: LoggedExpansion, number: int) -> Expansion:
    """Asks for what is still to be played of an expansion that no set has. Round 0 is before its opening."""
    name, least = shown(logged.name), min(max(1, number), MOST_ROUNDS)
    rounds = min(logged.rounds_planned, MOST_ROUNDS) or play.ask_number(
        f"How many rounds does {name} last?", least, MOST_ROUNDS, name="rounds"
    )
    text = f"{name} opens with a Purge X. What is X? Give 0 for no purge."
    if number or not (size := play.ask_number(text, 0, 99, name="purge-size")):
        return _unlisted_expansion(logged, rounds)
    permanent = play.ask_number("How many permanent cards does it purge too?", 0, 99, name="purge-permanent")
    return _unlisted_expansion(logged, rounds, (Step(do="purge", count=size, permanent=permanent),))


def _copy_the_path(builder: KingdomBuilder, campaign: LoggedCampaign, played: Played) -> None:
    """Copies the purges, scores and notes. A score comes before the first round of the next expansion."""
    play = builder.play
    if campaign.purged_fame_adjust:
        builder.add_purge(campaign.purged_fame_adjust)
    purges = sorted(campaign.purges, key=lambda purge: purge.round)
    scored = [(play.base_game.name, play.base_game.id, campaign.base_score)]
    scored += [(one.name, one.id, e.score) if one else (e.name, "", e.score) for e, one in played]
    ends = [*(one.start_round for one in campaign.expansions), limits.MARKS + 1]
    for (label, key, score), end in zip(scored, ends, strict=True):
        while purges and purges[0].round < end:
            purge = purges.pop(0)
            builder.add_purge(purge.fame, text_of(purge.label, limits.NAME_LENGTH) or "Purge")
        if score is not None:
            score_path.record(play, "score", text_of(label, limits.NAME_LENGTH), score, key=key, earlier=True)
    noted = [one for one in campaign.rounds if one.notes.strip()]
    play.update_progress(notes=tuple(Note(text=text_of(f"Round {one.number}: {one.notes}")) for one in noted))
