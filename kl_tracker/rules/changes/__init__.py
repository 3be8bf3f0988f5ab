"""Holds the basic changes to a kingdom. The rule checks are in player/, and the triggers in steps/."""
