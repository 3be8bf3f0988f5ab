"""Holds the steps of the build that run in Pyodide."""
