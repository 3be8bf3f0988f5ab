"""Corrects the record to match the real cards, without triggering any card effect."""
