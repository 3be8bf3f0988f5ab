"""Builds the tracker's page as static files that run wholly in a phone's browser."""
