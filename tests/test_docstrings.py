"""Checks that the examples in the source's docstrings give what they say."""

import doctest
from importlib import import_module
from pathlib import Path

import kl_tracker


def test_every_example_in_a_docstring_is_right():
    top = Path(kl_tracker.__file__).parent
    files = [path for path in sorted(top.rglob("*.py")) if ">>> " in path.read_text(encoding="utf-8")]
    names = [".".join(path.relative_to(top.parent).with_suffix("").parts) for path in files]
    results = {name: doctest.testmod(import_module(name)) for name in names}
    assert (
        results and [name for name, result in results.items() if result.failed or not result.attempted] == []
    )
