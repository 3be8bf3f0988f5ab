"""Defines the error that stops a build."""


class BuildError(Exception):
    """The app cannot be built. The message names the cause and what to do."""
