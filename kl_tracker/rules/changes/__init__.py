"""Makes the basic changes to a kingdom. `player` checks the rules, and `steps` runs triggered effects."""
