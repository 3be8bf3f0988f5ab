"""Models the state of a campaign, and computes its score."""
