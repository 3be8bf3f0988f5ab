"""Holds the use cases that start, list, copy, back up and transfer campaigns."""
