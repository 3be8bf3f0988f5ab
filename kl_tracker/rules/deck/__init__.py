"""Lets a player enter and pick real cards, including those that the record does not track."""
