"""Turns the results of use cases into HTML."""
