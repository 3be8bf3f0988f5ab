"""What only Distant Lands does: the voyage, card 159 and its planner."""
