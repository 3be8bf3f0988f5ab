"""What may happen. Nothing here knows a database, a terminal or a clock."""
