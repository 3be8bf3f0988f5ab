"""Turns offers (suggested next actions) into buttons. Offers meant only for a terminal get none."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from inspect import signature
from urllib.parse import quote

from kl_tracker.errors import Malformed
from kl_tracker.offers import REPEAT_COMMAND, Offer
from kl_tracker.rules.actions import Action
from kl_tracker.text import capital
from kl_tracker.web.addresses import PendingMove, with_query
from kl_tracker.web.render.wording import destructive_label

# The offers that are posted to a route other than /move: (command, argument) -> (route, field).
_ROUTE_AND_FIELD = {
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
_SCREEN_BY_COMMAND = {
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
    """Describes a link or, if it has `fields`, a form."""

    label: str
    address: str
    fields: dict[str, str] | None = None
    blanks: list[str] = field(default_factory=list)  # the fields that the player fills in
    forces: bool = False  # it records a move that the rules have refused


def buttons(
    offers: Iterable[Offer], root: str, etag: str, refused: PendingMove | None = None, next_screen: str = ""
) -> list[Button]:
    """Returns a button for each offer. Some retry the `refused` move with other arguments."""
    candidates = (
        _retry_button(offer, root, etag, refused)
        if offer["do"] == REPEAT_COMMAND
        else _button(offer, root, etag, next_screen)
        for offer in offers
    )
    return [button for button in candidates if button]


def _button(offer: Offer, root: str, etag: str, next_screen: str) -> Button | None:
    """Returns the first that fits the offer: a form with its own route, a link to a screen, or a move."""
    command, args, label = offer["do"], offer["args"], capital(offer["purpose"])
    for (form_command, argument), (route, field_name) in _ROUTE_AND_FIELD.items():
        has_those_arguments = args.get(argument) if argument else not args
        if command == form_command and has_those_arguments:
            fields = {field_name: str(args[argument])} if argument else {}
            return Button(label, f"{root}/{route}", {"etag": etag, "next": next_screen, **fields})
    if screen := _screen_for(offer):
        return Button(label, root + screen)
    if not (found := _with_arguments(Action(command), offer)):
        return None
    action, blanks = found
    move = PendingMove(action, next_screen=next_screen)
    if destructive_label(action) and action.args and not blanks:
        return Button(label, move.address(root, etag))  # a link to the screen that confirms it
    return Button(label, f"{root}/move", move.form_fields(etag), blanks)


def _screen_for(offer: Offer) -> str:
    """Returns the address, without its root, of the screen that an offer leads to, or "" if there is none."""
    command, args = offer["do"], offer["args"]
    if command in ("log", "redo") and "abandoned" in args:
        return "/abandoned"
    if command == "card" and args.get("card"):
        return f"/card/{quote(str(args['card']), safe=':')}"
    if command == "log":
        return with_query("/history", card=str(args.get("card", "")))
    return _SCREEN_BY_COMMAND.get(command, "")


def _retry_button(offer: Offer, root: str, etag: str, refused: PendingMove | None) -> Button | None:
    """Returns a button that retries the refused move: forced, restarted or with the offer's arguments."""
    if not refused:
        return None
    label, fields = capital(offer["purpose"]), refused.form_fields(etag)
    if offer["args"].get("force"):
        label = f"The table says so: {offer['purpose']}"
        return Button(label, f"{root}/move", fields | {"force": "yes"}, forces=True)
    if offer["args"].get("restart"):
        return Button(label, f"{root}/move", fields | {"restart": "yes"})
    if not (found := _with_arguments(refused.action, offer)):
        return None
    action, blanks = found
    return Button(label, f"{root}/move", replace(refused, action=action).form_fields(etag), blanks)


def _with_arguments(action: Action, offer: Offer) -> tuple[Action, list[str]] | None:
    """Returns the action with the offer's arguments and the fields left blank, or None if they do not fit."""
    try:
        parameters = signature(action.procedure).parameters
    except Malformed:
        return None
    args = offer["args"]
    if not args.keys() <= parameters.keys():
        return None
    given = {name: value for name, value in args.items() if value not in ("", [])}
    blanks = [f"{name}[]" if args[name] == [] else name for name in args if name not in given]
    return replace(action, args=action.args | given), blanks
