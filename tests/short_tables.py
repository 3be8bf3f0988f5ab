"""The shorthand in which tests write their tables."""

import json
import re

import yaml


def spelt_out(text, default_set="dl"):
    """Makes a test's table into one that a player's file could be.

    A bare number at home gets its set, and a table without `kingdom` has an empty one.
    """
    table = yaml.load(text, Loader=yaml.BaseLoader)
    home = table.get("kingdom") or []
    table["kingdom"] = [_with_set(item, default_set) for item in (home if isinstance(home, list) else [home])]
    return json.dumps(table)


def _with_set(item, default_set):
    if isinstance(item, dict):
        return {key: _with_set(value, default_set) if key == "card" else value for key, value in item.items()}
    return re.sub("^(?=[0-9])", f"{default_set}:", item)
