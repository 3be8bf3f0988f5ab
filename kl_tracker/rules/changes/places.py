"""Moving and turning cards. What a move sets off is in steps/; whether it is allowed, in player/."""

from collections.abc import Iterable, Sequence

from kl_tracker.cards.ids import in_order, set_of
from kl_tracker.cards.schema import Loss
from kl_tracker.cards.steps import Step
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import entry
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import capital, listing, plural

OTHER_SIDE = {1: 4, 2: 3, 3: 2, 4: 1}


def take_from_box(play: Play, card_id: str, stage: int | None = None) -> Face:
    """Discovers a card that is no parchment, asking the side of a two-sided one."""
    face = play.put(card_id, place=play.active_place, seen=True, stage=stage or 1)
    if face.card.choose_side and stage is None:
        sides = [play.face(card_id, number) for number in (1, 4)]
        options = [
            Option(str(side.stage.stage), f"{side}, {word}", at_stake(play, side), titles=(side.name, word))
            for side, word in zip(sides, ("front", "back"), strict=True)
        ]
        assumed = play.nobody_answers and not play.carries_out
        text = f"Which side of card {Sight(play).number(card_id)} do you take?"
        face = play.put(card_id, stage=int(play.one(text, options, default="1" if assumed else None)))
        if assumed:
            play.say(
                f"{face} has two sides, and the front was taken.",
                "warning",
                offer("take it back", "undo"),
                offer("take the back", AGAIN, stage=4),
            )
    play.say(f"Discovered {face}{' for the fleet' if play.on_voyage else ''}.")
    if face.card.notice:
        play.say(f"{face}: {face.card.notice}", "warning")
    return face


def destroy(play: Play, faces: Sequence[Face]) -> None:
    held = [face for face in faces if face.held.place == play.active_place]
    relocate(play, as_one(play, faces), "destroyed", "Destroyed {}.")
    tally_losses(play, held, "destroyed")


def as_one(game: Game, faces: Sequence[Face]) -> list[Face]:
    """The cards, and those that go wherever they go."""
    ids = {face.id for face in faces}
    bound = dict.fromkeys(c for face in faces for c in face.card.one_with if c not in ids and game.owns(c))
    return [*faces, *map(game.face, bound)]


def tally_losses(play: Play, lost: Sequence[Face], loss: Loss, untracked: int = 0) -> None:
    """Marks the active cards that keep count of such losses. `untracked` cards went with them."""
    if not (lost or untracked):
        return
    for face in play.active():
        if not ((watch := face.stage.tallies) and loss in watch.when):
            continue
        count = sum(other.fits(watch.cards) for other in lost)
        if untracked and watch.cards.tags:
            text = f"{face}: how many of the untracked cards were {listing(watch.cards.tags, 'or')}?"
            count += play.number(text, 0, untracked)
        else:
            count += untracked
        if count:
            markings.add_tally(play, face, count)


def relocate(play: Play, faces: Sequence[Face], place: Place, sentence: str) -> None:
    for face in faces:
        play.put(face.id, place=place)
    if faces:
        play.say(sentence.format(listing(map(str, faces))))


def destroy_unseen(play: Play, card_ids: Iterable[str]) -> None:
    if lost := in_order(filter(play.undiscovered, card_ids)):
        how = "" if any(map(Sight(play).sees, lost)) else ", unseen"
        for card_id in lost:
            play.put(card_id, place="destroyed", seen=False)
        play.say(f"Destroyed from the box{how}: {Sight(play).numbers(lost)}.")


def undiscover(play: Play, face: Face) -> None:
    """The card keeps its stickers and marks, as the real one does."""
    if (place := play.returns_to(face.id)) == "destroyed":
        play.say(f"{face} cannot go back, as its expansion is over.", "read")
        destroy(play, [face])
        return
    play.put(face.id, place=place, stage=1, seen=False)
    play.say(f"Undiscovered {face}: reset it and file it back in the box.")


def turn(play: Play, face: Face, stage: int, verb: str = "Turned") -> Face:
    turned = play.put(face.id, stage=stage)
    play.say(f"{verb} {face} to stage {stage}: {turned}.")
    return entry.ask_what_turns_up(play, turned)


def turned_to(step: Step, face: Face) -> int | None:
    """The stage to which a step would turn that card; None if it is no turn."""
    if step.function == "turn_hostile":
        return hostile_stage(face)
    if step.do == "flip" or step.function == "invert_marks":
        return OTHER_SIDE[face.stage.stage]
    return {"turn": step.stage, "reset": 1}.get(step.do)


def hostile_stage(face: Face) -> int | None:
    """A card's negative stage: its other side if that is one."""
    negative = [stage.stage for stage in face.card.stages if stage.negative]
    back = OTHER_SIDE[face.stage.stage]
    return back if back in negative else min(negative, default=None)


def ways_to_turn(game: Game, face: Face) -> dict[int, str]:
    """The stages that a card's arrows, or another card, can take it to, each with its cost or its cause."""
    ways = dict.fromkeys(face.stage.turns_to, f"by {face.stage.turned_by or 'its own effect'}")
    if face.stage.resets and face.stage.stage != 1:
        ways[1] = "by a reset"
    for upgrade in face.stage.upgrades:
        ways[upgrade.to] = face.cost_in_words(upgrade)
    if {*face.card.stage_numbers} - {*ways, face.stage.stage}:
        ways = dict.fromkeys(turns_by_others(game, face), "by another card's effect") | ways
    return dict(sorted(ways.items()))


def turns_by_others(game: Game, face: Face) -> set[int]:
    """The stages to which another active card, or a parchment that was read, could turn this one."""
    found: set[int | None] = set()
    read = _parchments_read(game, face.card.set) if face.stage.turned_by else []
    for other in (*_may_turn_others(game), *read):
        for step, target in other.stage.aimed_steps():
            if other.id == face.id or not face.fits(target):
                continue
            own = face.stage.defeat if step.do == "defeat" else (step,)
            found |= {turned_to(one, face) for one in own}
    return {number for number in face.card.stage_numbers if number in found} - {face.stage.stage}


def _may_turn_others(game: Game) -> list[Face]:
    """The active cards, without reading those that the catalogue's index rules out."""
    aims = game.catalogue.linking("aims")
    listed = {c for verb in ("turn", "flip", "reset", "defeat", "call") for c in aims.get(verb, ())}
    place, reprinted = game.active_place, game.catalogue.changes_of
    return [
        game.face(c)
        for c, held in game.cards.items()
        if held.place == place and (c in listed or held.facts or c in reprinted)
    ]


def _parchments_read(game: Game, set_id: str) -> list[Face]:
    gone = (c for c, held in game.cards.items() if held.place == "destroyed" and held.seen)
    return [game.face(c) for c in gone if set_of(c) == set_id and game.card(c).parchment]


def goes_back(face: Face, to: int) -> bool:
    """Whether a turn is a reset or a step back: to a stage that is fewer arrows from the card's start."""
    reach = dict.fromkeys((1, 4) if face.card.choose_side else (1,), 0)
    for number in (waiting := list(reach)):
        stage = face.card.stage(number)
        for later in (*(upgrade.to for upgrade in stage.upgrades), *stage.turns_to):
            if later not in reach:
                reach[later] = reach[number] + 1
                waiting.append(later)
    return to == 1 or reach.get(to, len(reach)) < reach.get(face.stage.stage, 0)


def earlier_stages(face: Face) -> list[int]:
    return [s.stage for s in face.card.stages if face.stage.stage in [upgrade.to for upgrade in s.upgrades]]


def pick_stage(play: Play, face: Face, ways: dict[int, str], text: str) -> int:
    """The stages that lead on are listed before those that go back."""
    turned = {n: play.face(face.id, n) for n in sorted(ways, key=lambda number: goes_back(face, number))}
    options = [
        Option(str(n), str(to), ways[n] or summary(to, play), titles=(to.name,)) for n, to in turned.items()
    ]
    return int(play.one(text, options))


def summary(face: Face, game: Game | None = None) -> str:
    """A stage in a few words, for a pick list. With a game, fame that varies has today's worth."""
    worth = f"{face.stage.fame} fame" if face.stage.fame else ""
    if rule := face.stage.fame_rule:
        worth = f"{worth} and {fame.describe(rule)}" if worth else f"fame: {fame.describe(rule)}"
        if game and not rule.only_purged:
            side = game.side_of(face.id) if game.owns(face.id) else game.active()
            today = fame.worth(face, [face, *(other for other in side if other.id != face.id)])
            partial = rule.counts_cards and any(other.card.pile for other in side)
            worth += f" ({today} today{', by the tracked cards' if partial else ''})"
    return "; ".join(filter(None, [", ".join(face.tags), face.production_in_words(), worth]))


def at_stake(game: Game, face: Face) -> str:
    """All that a stage is and does, for a choice that cannot be taken back."""
    rules = [effect.does for _, effect in face.effects() if effect.type != "text" or not face.stage.fame_rule]
    if face.stays_in_play:
        rules.append("Stays in play.")
    if boxes := face.free_boxes():
        gains = list(dict.fromkeys(box.gain for box in boxes if box.gain))
        if best := max(box.fame for box in boxes):
            gains.append(f"up to {best} fame")
        rules.append(f"{plural(len(boxes), 'box', 'boxes')}{': ' if gains else ''}{'; '.join(gains)}.")
    rules += [f"Upgrades to {game.face(face.id, up.to).name}." for up in face.stage.upgrades]
    facts = summary(face, game)
    return " ".join([f"{capital(facts)}.", *rules] if facts else rules)
