"""Asks the player a procedure's questions in the terminal."""
