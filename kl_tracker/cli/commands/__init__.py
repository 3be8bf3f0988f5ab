"""Holds the commands. Where possible, a module is named after the use cases in `campaigns/` it calls."""
