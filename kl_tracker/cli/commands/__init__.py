"""Holds the commands. The docstring of a command's function is the help text that players see."""
