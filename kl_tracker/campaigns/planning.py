"""The journey home as the player sees it: the checklist of card 159, and the planner's plans side by side."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.homecoming import Chore, HomecomingView
from kl_tracker.errors import Malformed
from kl_tracker.rules.distant_lands import card_159, card_159_wizard, planner
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, ids
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import amounts, fold, listing, plural, shown, suggestion

AIMS: dict[planner.Aim, str] = {
    "score": "Highest score",
    "growth": "Most growth",
    "cheapest": "Fewest given up",
}


class LeftBehind(TypedDict):
    id: str
    label: str
    growth: int
    production: int
    needs: str


class ProposalView(HomecomingView):
    aim: str
    title: str
    growth: int
    production: int
    produced: dict[str, int]
    produces: str
    words: dict[str, str]
    left_behind: list[LeftBehind]


class Difference(TypedDict):
    id: str
    label: str
    fates: list[str]
    reason: str


class Plans(ProposalView):
    plans: list[ProposalView]
    differences: list[Difference]
    keep: list[str]
    cost_of_keeping: int
    routes: int
    crate_places: int
    ticket: str
    written_to: str | None


def homecoming_view(result: Homecoming, sight: Sight) -> HomecomingView:
    return {
        "joined": ids(result.joined),
        "purged": ids(result.purged),
        "destroyed": ids(result.destroyed),
        "to_main_box": list(result.kept_in_box),
        "referred_by": {card_id: ids(faces) for card_id, faces in result.kept_in_box.items()},
        "purge_fame": result.purge_fame,
        "kingdom_fame": result.kingdom_fame,
        "total": result.total,
        "plan": {
            "purge_goal": result.plan.purge_goal,
            "trade": list(result.plan.trade),
            "crates": list(result.plan.crates),
            "join": list(result.plan.join),
        },
        "warnings": [sight.sentence(warning) for warning in result.warnings],
        "checklist": _checklist(result, sight),
    }


def _checklist(result: Homecoming, sight: Sight) -> list[Chore]:
    """What to do with the real cards."""

    def chore(do: str, items: Sequence[str] = (), *, number: int | None = None, pile: bool = False) -> Chore:
        return {"do": do, "items": list(items), "number": number, "pile": pile}

    piles = {
        "Join to your kingdom": [sight.label(face.id) for face in result.joined],
        "Purge": [
            sight.label(c) + (f" {worth:+}" if worth else "") for c, worth in result.purged_worth.items()
        ],
        "Destroy the crates used": [sight.label(face.id) for face in result.destroyed],
    }
    referrers: dict[str, list[str]] = {}
    for card_id, faces in result.kept_in_box.items():
        referrers.setdefault(listing(map(sight.label, ids(faces))), []).append(card_id)
    kept = [f"{sight.numbers(card_ids)}, named on {by}" for by, card_ids in referrers.items()]
    sums = f"kingdom {result.kingdom_fame} + this purge {result.purge_fame}"
    return [
        *(chore(f"{do} ({len(cards)})", cards, pile=True) for do, cards in piles.items() if cards),
        *(
            [chore(f"Move to the back of the main box, unseen ({len(result.kept_in_box)})", kept)]
            if kept
            else []
        ),
        chore("Destroy all other undiscovered Distant Lands cards"),
        chore("Write on sticker 16, under Purged Fame", number=result.purge_fame),
        chore(
            "Add two stickers 13a to the score path, and write beside the second",
            [f"{sums} + earlier purges {result.earlier_purges}"],
            number=result.total,
        ),
    ]


def plan(desk: Desk, aim: str = "score", keep: Sequence[str] = (), out: Path | None = None) -> Plans:
    """The best plan for each aim. The one for `aim` is also at the top level, and is the one written out."""
    if fold(aim) not in AIMS:
        raise Malformed(f"There is no aim {shown(aim)}.{suggestion(aim, AIMS)}")
    with desk.seat() as seat:
        game, sight = seat.game, seat.sight
        card_159_wizard.check_voyage(game)
        kept = card_names.fleet_cards(Play(seat.shelf.catalogue, seat.kingdom), keep)
        fleet = Fleet(game)
        aims = [one for one in AIMS if one != "cheapest" or kept or one == fold(aim)]
        proposals = {one: planner.propose(fleet, one, kept) for one in aims}
        views = {one: _proposal_view(one, proposal, fleet, sight) for one, proposal in proposals.items()}
        chosen = next(view for one, view in views.items() if one == fold(aim))
        view: Plans = {
            **chosen,
            "plans": list(views.values()),
            "differences": _differences(
                fleet, [proposal.homecoming for proposal in proposals.values()], sight
            ),
            "keep": kept,
            "cost_of_keeping": planner.propose(fleet, "score").homecoming.total - views["score"]["total"]
            if kept
            else 0,
            "routes": sum(map(card_159.routes, fleet.tradable)),
            "crate_places": sum(face.stage.crate for face in fleet.crates),
            "ticket": seat.ticket,
            "written_to": str(out) if out else None,
        }
    if out:
        from kl_tracker.campaigns.files import plan_file, saving

        saving.save(desk, out, plan_file.plan_text(view["plan"]))
    return view


def _proposal_view(aim: planner.Aim, proposal: planner.Proposal, fleet: Fleet, sight: Sight) -> ProposalView:
    result = proposal.homecoming
    produced: Counter[str] = Counter()
    for face in result.joined:
        produced.update(max(face.production, key=lambda choice: sum(choice.values()), default={}))
    missed = [
        (fame.growth(fleet.game, face), face.produced(), face)
        for face in result.purged
        if face.id in ids(fleet.others) and (card_159.seats(face) or card_159.fits_a_crate(face))
    ]
    missed.sort(key=lambda miss: miss[:2], reverse=True)
    return {
        **homecoming_view(result, sight),
        "aim": aim,
        "title": AIMS[aim],
        "growth": proposal.growth,
        "production": proposal.production,
        "produced": dict(produced),
        "produces": amounts(produced),
        "words": {
            "goal": ("purged" if result.plan.purge_goal else "kept") if fleet.goals else "",
            **{
                deed: ", ".join(map(sight.label, getattr(result.plan, deed)))
                for deed in ("trade", "crates", "join")
            },
            "to_main_box": sight.numbers(result.kept_in_box),
        },
        "left_behind": [
            {
                "id": face.id,
                "label": sight.label(face.id),
                "growth": growth,
                "production": produces,
                "needs": _needs(face),
            }
            for growth, produces, face in missed
            if growth or produces
        ],
    }


def _needs(face: Face) -> str:
    by_route = {0: [], 1: ["half a route"], 2: ["a route"]}[card_159.seats(face)]
    return listing([*by_route, *(["a crate place"] if card_159.fits_a_crate(face) else [])], "or")


def _differences(fleet: Fleet, results: Sequence[Homecoming], sight: Sight) -> list[Difference]:
    def fate(face: Face, result: Homecoming) -> str:
        if face.id in result.purged_worth:
            return "traded" if face.id in result.plan.trade else "purged"
        return "used" if face.id in result.plan.crates else "joins"

    differences: list[Difference] = []
    for face in fleet.all:
        fates = [fate(face, result) for result in results]
        if len(set(fates)) > 1:
            reason = _reason(fleet, face, results[0], fates)
            differences.append(
                {"id": face.id, "label": sight.label(face.id), "fates": fates, "reason": reason}
            )
    return differences


def _reason(fleet: Fleet, face: Face, result: Homecoming, fates: Sequence[str]) -> str:
    """What the card gives when it joins, and what it frees when it does not, with all else as in `result`."""
    others = [other for other in result.joined if other.id != face.id]
    purged = [other for other in result.purged if other.id != face.id]
    as_purged = fame.worth(face, [*others, *purged, face], purged=True)
    swing = fame.fame_of([*fleet.home, *others, face]) - fame.fame_of([*fleet.home, *others]) - as_purged
    growth = fame.growth(fleet.game, face)
    gives = [
        *([f"{swing:+} fame now"] if swing else []),
        *([f"{growth} fame to gain"] if growth else []),
        *([f"produces {face.produced()}"] if face.production else []),
    ]
    if "traded" in fates:
        frees = f"traded: {plural(card_159.routes(face), 'route')}"
    elif "used" in fates:
        frees = f"used: {plural(face.stage.crate, 'place')}{f', {-as_purged} fame' if as_purged else ''}"
    else:
        frees = f"takes {_needs(face)}" if _needs(face) else ""
    return "; ".join(filter(None, [f"joined: {', '.join(gives) or 'no gain'}", frees]))
