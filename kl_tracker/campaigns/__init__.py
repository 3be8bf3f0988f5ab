"""Implements everything that a player can do, each use case once for both the terminal and the page."""
