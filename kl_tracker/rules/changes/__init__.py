"""Makes the basic changes to a kingdom. Rules are checked in `player`, and effects run in `steps`."""
