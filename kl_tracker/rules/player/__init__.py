"""Holds the moves that a player records, each checked against the printed card.

`rules/actions.py` names the moves. A move's parameter names are stored in histories, so they cannot change.
"""
