"""Defines the printed card data: the schema of data/, its loading and checks, printings and queries."""
