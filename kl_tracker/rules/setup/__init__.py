"""Sets up the record for a game that has not been tracked so far."""
