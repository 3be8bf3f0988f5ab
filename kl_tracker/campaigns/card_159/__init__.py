"""Builds the checklist and the planner's results for card 159, which ends the voyage."""
