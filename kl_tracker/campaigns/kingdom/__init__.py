"""Reports a campaign's status, cards, score and expansions."""
