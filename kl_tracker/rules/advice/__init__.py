"""What a move would bring, and what the cards add up to. Nothing here changes a kingdom."""
