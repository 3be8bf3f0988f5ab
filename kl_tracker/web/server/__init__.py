"""Serves the page from a computer: the HTTP listener, phone pairing and access checks."""
