"""Carrying out what cards say. Importing the verbs teaches them to `triggers.run`."""

from kl_tracker.rules.steps import marking_verbs, of_expansions, verbs

__all__ = ["marking_verbs", "of_expansions", "verbs"]
