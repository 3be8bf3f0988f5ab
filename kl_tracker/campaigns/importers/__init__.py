"""Reads tables, plans, spreadsheets and other tools' saves. Start at `any_format`."""
