"""Keeps the import paths of earlier releases working."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_PACKAGE = "kl_tracker."
# A released module, and where its names are now. One that lists itself is still there, but has lost names.
MOVED = {
    "cards.schema": "cards.schema cards.card_sets cards.printings",
    "rules.kingdom": "rules.state.kingdom",
    "rules.face": "rules.state.face",
    "rules.game": "rules.state.game",
    "rules.fame": "rules.state.fame",
    "rules.invariants": "rules.state.invariants",
    "rules.sight": "rules.state.spoilers",
    "rules.play": "rules.procedure.play",
    "rules.questions": "rules.procedure.questions",
    "rules.naming": "rules.procedure.card_names",
    "rules.moves": "rules.changes.places",
    "rules.wear": "rules.changes.markings",
    "rules.path": "rules.changes.score_path",
    "rules.own_cards": "rules.changes.own_cards",
    "rules.purge": "rules.changes.purge rules.steps.losses",
    "rules.effects": "rules.steps.triggers",
    "rules.verbs": "rules.steps.verbs rules.steps.triggers",
    "rules.targets": "rules.steps.targets",
    "rules.one_offs": "rules.steps.one_offs",
    "rules.commands": "rules.player.card_moves",
    "rules.pen": "rules.player.marking_moves",
    "rules.rounds": "rules.player.rounds",
    "rules.table": "rules.setup.table",
    "rules.typing_in": "rules.setup.typing_in rules.distant_lands.untracked_voyage",
    "rules.voyage": "rules.distant_lands.voyage",
    "rules.homeward": "rules.distant_lands.card_159",
    "rules.wizard": "rules.distant_lands.card_159_wizard",
    "rules.planner": "rules.distant_lands.planner",
    "rules.knapsack": "rules.distant_lands.knapsack",
    "campaigns.overview": "campaigns.overview campaigns.searching",
    "campaigns.files.archive": "campaigns.files.export_file",
    "campaigns.files.laying": "campaigns.files.layout",
    "campaigns.files.plans": "campaigns.files.plan_file",
    "campaigns.files.sheet": "campaigns.files.printed_sheet",
    "campaigns.files.tables": "campaigns.files.table_kinds",
    "campaigns.files.tabletop": "campaigns.files.tabletop_save",
    "campaigns.files.typed": "campaigns.files.typed_yaml",
    "cli.common": "cli.options cli.session cli.output cli.performing campaigns.desk",
    "cli.commands.files": "cli.commands.exchange cli.commands.backups",
    "cli.commands.fronts": "cli.play_and_serve",
    "cli.commands.guides": "cli.commands.procedures cli.commands.card_159",
    "cli.commands.moves": "cli.commands.card_moves cli.commands.own_cards",
    "cli.commands.overview": "cli.commands.standing cli.commands.history",
    "cli.commands.pen": "cli.commands.marking_moves cli.commands.own_cards",
    "cli.views.keeping": "cli.views.campaigns cli.views.backups cli.views.qr_code",
    "cli.views.kingdom": "cli.views.standing cli.views.history",
    "cli.views.outcome": "cli.views.outcome cli.views.checklist",
    "cli.views.parts": "cli.views.styles",
    "cli.views.reference": "cli.views.lookups",
}


class _Finder:
    """A module that moved whole is one object under both names; one that was split looks in each part."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(_PACKAGE) or name.removeprefix(_PACKAGE) not in MOVED:
            return None
        still_there = PathFinder.find_spec(name, path)
        return ModuleSpec(name, self, loader_state=still_there)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        homes = [_PACKAGE + home for home in MOVED[name.removeprefix(_PACKAGE)].split()]
        if len(homes) == 1:
            sys.modules[name] = import_module(homes[0])
            return

        def look_up(wanted: str) -> object:
            for home in homes:
                if (
                    home != name
                    and not wanted.startswith("__")
                    and hasattr(part := import_module(home), wanted)
                ):
                    return getattr(part, wanted)
            raise AttributeError(f"module {name!r} has no attribute {wanted!r}")

        if real := module.__spec__ and module.__spec__.loader_state:
            module.__file__ = real.origin
            real.loader.exec_module(module)
        vars(module)["__getattr__"] = look_up


def install() -> None:
    sys.meta_path.insert(0, _Finder())
