"""Offers as buttons. An offer that makes sense only in a terminal gets none."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from inspect import signature
from urllib.parse import quote

from kl_tracker.campaigns.acting import Action
from kl_tracker.errors import Malformed
from kl_tracker.offers import AGAIN, Offer
from kl_tracker.text import capital
from kl_tracker.web.addresses import Underway, with_query
from kl_tracker.web.wording import CONFIRMED

_SCREENS = {
    "backup": "/backups",
    "campaigns": "/campaigns",
    "changes": "/expansions",
    "checklist": "/checklist",
    "copy": "/campaigns",
    "deck": "/deck",
    "expansions": "/expansions",
    "export": "/files",
    "fleet": "/fleet",
    "import": "/files",
    "list": "/",
    "log": "/history",
    "new": "/start",
    "path": "/score",
    "plan": "/plan",
    "restore": "/backups",
    "score": "/score",
    "status": "/round",
    "story": "/story",
    "switch": "/campaigns",
    "undelete": "/campaigns",
    "upgrades": "/upgrades",
}


@dataclass(frozen=True)
class Button:
    """A link, or with `fields` a form. `blanks` are the fields that the player fills in."""

    label: str
    address: str
    fields: dict[str, str] | None = None
    blanks: list[str] = field(default_factory=list)
    insists: bool = False


def buttons(offers: Iterable[Offer], root: str, ticket: str, again: Underway | None = None) -> list[Button]:
    """`again` is the move that was refused, for the offers to try it another way."""
    made = (
        _again(one, root, ticket, again) if one["do"] == AGAIN else _button(one, root, ticket)
        for one in offers
    )
    return [button for button in made if button]


def _button(offer: Offer, root: str, ticket: str) -> Button | None:
    do, args, label = offer["do"], offer["args"], capital(offer["purpose"])
    if do in ("log", "redo") and "abandoned" in args:
        return Button(label, f"{root}/abandoned")
    if do == "undo" and args.get("entry"):
        return Button(label, f"{root}/take-back", {"ticket": ticket, "entry": str(args["entry"])})
    if do in ("undo", "redo"):
        return Button(label, f"{root}/history") if args else Button(label, f"{root}/{do}", {"ticket": ticket})
    if do == "card" and args.get("card"):
        return Button(label, f"{root}/card/{quote(str(args['card']), safe=':')}")
    if do in _SCREENS:
        card = str(args.get("card", "")) if do == "log" else ""
        return Button(label, with_query(root + _SCREENS[do], card=card))
    if not (found := _with_arguments(Action(do), offer)):
        return None
    action, blanks = found
    if do in CONFIRMED and action.args and not blanks:
        return Button(label, Underway(action).address(root, ticket))
    return Button(label, f"{root}/move", Underway(action).unasked(ticket), blanks)


def _again(offer: Offer, root: str, ticket: str, again: Underway | None) -> Button | None:
    if not again:
        return None
    label, fields = capital(offer["purpose"]), {**again.fields(), "ticket": ticket}
    if offer["args"].get("force"):
        return Button(
            f"The table says so: {offer['purpose']}", f"{root}/move", fields | {"force": "yes"}, insists=True
        )
    if offer["args"].get("restart"):
        return Button(label, f"{root}/move", fields | {"restart": "yes"})
    if not (found := _with_arguments(again.action, offer)):
        return None
    action, blanks = found
    return Button(label, f"{root}/move", replace(again, action=action).unasked(ticket), blanks)


def _with_arguments(action: Action, offer: Offer) -> tuple[Action, list[str]] | None:
    """The action with the offer's arguments, and the fields left blank; None if it takes no such ones."""
    try:
        takes = signature(action.procedure).parameters
    except Malformed:
        return None
    args = offer["args"]
    if not args.keys() <= takes.keys():
        return None
    given = {name: value for name, value in args.items() if value not in ("", [])}
    blanks = [f"{name}[]" if args[name] == [] else name for name in args if name not in given]
    return replace(action, args=action.args | given), blanks
