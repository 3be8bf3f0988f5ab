"""What programs written against a release rely on. Never regenerate these fixtures: only add to them."""

import inspect
import json
from importlib import import_module

import pytest
from helpers import FIXTURES, ROOT

from kl_tracker.cli import app
from kl_tracker.web.app import build

SURFACE = FIXTURES / "surface"
PYTHON = json.loads((SURFACE / "python.json").read_text())
COMMANDS = json.loads((SURFACE / "commands.json").read_text())


@pytest.mark.parametrize("module", PYTHON)
def test_a_released_module_has_its_names_and_takes_their_arguments(module):
    for released in PYTHON[module].split():
        dotted, called, arguments = released.rstrip(")").partition("(")
        *owners, name = dotted.split(".")
        owner = getattr(import_module(module), owners[0]) if owners else import_module(module)
        fields = {field for kind in getattr(owner, "__mro__", ()) for field in inspect.get_annotations(kind)}
        assert hasattr(owner, name) or name in fields, released
        if called:
            signature = inspect.signature(owner if name == "__init__" else getattr(owner, name))
            by_position = [one for one in arguments.split(",") if one and not one.startswith("*")]
            by_name = {one[1:]: None for one in arguments.split(",") if one.startswith("*")}
            own = [None] if "self" in signature.parameters else []
            bound = signature.bind(*own, *by_position, **by_name).arguments
            assert [bound.get(one) for one in by_position] == by_position, released


@pytest.mark.parametrize("name", COMMANDS)
def test_a_released_command_has_its_options(name):
    options = {
        flag for one in app.command(name).commands[name].params for flag in (*one.opts, *one.secondary_opts)
    }
    assert {*COMMANDS[name].split()} <= options


def test_the_released_routes_answer(kl):
    from fastapi.testclient import TestClient

    kl.table("fleet: [21, 18]")
    client = TestClient(build(kl.desk))
    for page in [
        "/",
        "/card/21",
        "/round",
        "/done",
        "/more",
        "/score",
        "/glossary",
        "/keyword/Purge",
        "/plan",
        "/campaigns",
    ]:
        assert client.get(page).status_code == 200, page
    for route, form in [
        ("/move", {"kind": "mark", "card": "21", "next": "/"}),
        ("/undo", {}),
        ("/redo", {}),
        ("/new", {"name": "Other", "start": "base", "printing": "1.0"}),
        ("/switch", {"name": "table 0"}),
    ]:
        assert client.post(route, data=form | {"ticket": kl.json("status")["ticket"]}).status_code == 200, (
            route
        )
    assert kl.cards()["dl:21"]["marks"] == 1


def test_no_room_of_the_rules_holds_more_than_eight_modules():
    for room in (ROOT / "kl_tracker" / "rules").rglob("__init__.py"):
        assert len(list(room.parent.glob("[!_]*.py"))) <= 8, room.parent
