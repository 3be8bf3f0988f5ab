"""Reads tables, plans, spreadsheets and other tools' saves."""
