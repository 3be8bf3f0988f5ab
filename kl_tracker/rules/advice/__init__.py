"""Computes what a move would gain and what the cards add up to, without changing the kingdom."""
