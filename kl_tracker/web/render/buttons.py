"""Turns offers (suggested next actions) into buttons. Offers meant only for a terminal get none."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from inspect import signature
from urllib.parse import quote

from kl_tracker.errors import Malformed
from kl_tracker.offers import AGAIN, Offer
from kl_tracker.rules.actions import Action
from kl_tracker.text import capital
from kl_tracker.web.addresses import PendingMove, with_query
from kl_tracker.web.render.wording import destructive_label

# The offers that are posted to a route other than /move: (offer, argument) -> (route, field).
_FORMS = {
    ("undo", ""): ("undo", ""),
    ("undo", "steps"): ("undo", "steps"),
    ("undo", "entry"): ("take-back", "entry"),
    ("undo", "card"): ("take-back", "card"),
    ("redo", ""): ("redo", ""),
    ("redo", "steps"): ("redo", "steps"),
    ("redo", "line"): ("return", "line"),
    ("restore", "backup"): ("restore", "backup"),
    ("switch", "name"): ("switch", "name"),
    ("undelete", "id"): ("undelete", "deleted"),
    ("undelete", "name"): ("undelete", "name"),
}
# The offers that only lead to a screen.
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
    """Describes a link or, if it has `fields`, a form. `blanks` are the fields that the player fills in."""

    label: str
    address: str
    fields: dict[str, str] | None = None
    blanks: list[str] = field(default_factory=list)
    insists: bool = False


def buttons(
    offers: Iterable[Offer], root: str, etag: str, refused: PendingMove | None = None, next_screen: str = ""
) -> list[Button]:
    """Returns a button for each offer. Some retry the `refused` move with other arguments."""
    made = (
        _retry(one, root, etag, refused) if one["do"] == AGAIN else _button(one, root, etag, next_screen)
        for one in offers
    )
    return [button for button in made if button]


def _button(offer: Offer, root: str, etag: str, next_screen: str) -> Button | None:
    do, args, label = offer["do"], offer["args"], capital(offer["purpose"])
    for (form_for, argument), (route, name) in _FORMS.items():
        if do == form_for and (args.get(argument) if argument else not args):
            fields = {name: str(args[argument])} if argument else {}
            return Button(label, f"{root}/{route}", {"etag": etag, "next": next_screen, **fields})
    if do in ("log", "redo") and "abandoned" in args:
        return Button(label, f"{root}/abandoned")
    if do == "card" and args.get("card"):
        return Button(label, f"{root}/card/{quote(str(args['card']), safe=':')}")
    if do in _SCREENS:
        card = str(args.get("card", "")) if do == "log" else ""
        return Button(label, with_query(root + _SCREENS[do], card=card))
    if not (found := _with_arguments(Action(do), offer)):
        return None
    action, blanks = found
    move = PendingMove(action, next_screen=next_screen)
    if destructive_label(action) and action.args and not blanks:
        return Button(label, move.address(root, etag))
    return Button(label, f"{root}/move", move.form_fields(etag), blanks)


def _retry(offer: Offer, root: str, etag: str, refused: PendingMove | None) -> Button | None:
    """Returns a button that retries the refused move: forced, restarted or with the offer's arguments."""
    if not refused:
        return None
    label, fields = capital(offer["purpose"]), refused.form_fields(etag)
    if offer["args"].get("force"):
        label = f"The table says so: {offer['purpose']}"
        return Button(label, f"{root}/move", fields | {"force": "yes"}, insists=True)
    if offer["args"].get("restart"):
        return Button(label, f"{root}/move", fields | {"restart": "yes"})
    if not (found := _with_arguments(refused.action, offer)):
        return None
    action, blanks = found
    return Button(label, f"{root}/move", replace(refused, action=action).form_fields(etag), blanks)


def _with_arguments(action: Action, offer: Offer) -> tuple[Action, list[str]] | None:
    """Returns the action with the offer's arguments and the fields left blank, or None if they do not fit."""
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
