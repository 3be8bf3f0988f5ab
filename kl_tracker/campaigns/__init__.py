"""What a player can do: each use case once, for the terminal and the page alike."""
