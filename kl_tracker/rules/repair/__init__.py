"""Making the record say what is on the table. A repair sets nothing off."""
