"""Holds the use cases for the history: the log, undo and redo, past scores and the story."""
