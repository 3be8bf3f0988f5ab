"""Writes exports, spreadsheets, the printed sheet and the story page."""
