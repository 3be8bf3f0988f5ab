"""Builds the checklist and the planner's results for card 159, the journey home."""
