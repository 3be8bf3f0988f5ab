"""Carrying out what cards say. Importing the verbs teaches them to `triggers.run`."""

from kl_tracker.rules.steps import verbs

__all__ = ["verbs"]
