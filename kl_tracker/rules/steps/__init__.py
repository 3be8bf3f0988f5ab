"""Carries out card effects, which the files in data/ describe as lists of steps.

Start at `triggers.run`. Importing a verb module registers its step handlers there.
"""

from kl_tracker.rules.steps import crossing_verbs, expansion_verbs, marking_verbs, verbs  # noqa: F401
