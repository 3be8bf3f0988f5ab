"""Runs moves and handles the answers to their questions."""
