"""No Python names a card set, but for the voyage's own rules and the defaults of the contract."""

import ast
import re

from helpers import ROOT, catalogue

MAY_NAME_SETS = ("rules/distant_lands/", "cards/ids.py")


def naming(tree):
    """The names and the texts of a module, without its docstrings."""
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in docstrings:
            yield node.lineno, node.value
        elif isinstance(node, ast.Name | ast.alias | ast.Attribute):
            yield node.lineno, getattr(node, "id", None) or getattr(node, "name", None) or node.attr


def test_no_module_names_a_set_or_an_expansion():
    ids = "|".join(catalogue().sets)
    names = {one.name for one in [*catalogue().sets.values(), *catalogue().expansions.values()]}
    words = "|".join(map(re.escape, [*names - {"Base game"}, "DISTANT_LANDS", "BASE_GAME"]))
    # A set's name; or a text that is a set's id, or a card's id, and no more.
    names_a_set = re.compile(rf"\b({words})\b|^({ids})(:[0-9]*)?$")
    may_hold_a_name = re.compile(rf"{words}|[\"']({ids})[\"':]")
    package = ROOT / "kl_tracker"
    found = [
        f"{path.relative_to(package)}:{line}"
        for path in sorted(package.rglob("*.py"))
        if not path.relative_to(package).as_posix().startswith(MAY_NAME_SETS)
        if may_hold_a_name.search(source := path.read_text(encoding="utf-8"))
        for line, text in naming(ast.parse(source))
        if names_a_set.search(text)
    ]
    assert found == []
