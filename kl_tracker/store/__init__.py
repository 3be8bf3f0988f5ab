"""What is kept: tables, transactions, history, backups and migrations."""
