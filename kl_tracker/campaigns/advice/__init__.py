"""Gives advice on upgrades, the deck and the fleet."""
