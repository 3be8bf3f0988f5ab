"""Holds the page's routes, in modules named after the folders of `campaigns`."""
