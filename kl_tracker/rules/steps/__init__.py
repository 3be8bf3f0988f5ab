"""Carries out card effects. Each verb module registers its handlers with `triggers` on import."""

from kl_tracker.rules.steps import crossing_verbs, expansion_verbs, marking_verbs, verbs  # noqa: F401
