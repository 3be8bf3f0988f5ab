"""Implements the rules specific to Distant Lands: the voyage, card 159 and its planner."""
