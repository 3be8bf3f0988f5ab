"""Stores the player's data in SQLite: tables, transactions, history, backups and migrations."""
