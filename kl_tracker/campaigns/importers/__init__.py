"""Reads hand-typed YAML, spreadsheets and other tools' saves. Start at `any_format`."""
