"""Holds the use cases that look up cards, keywords, printings and rules."""
