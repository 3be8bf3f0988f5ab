"""Answers a rules question with sentences from the card data."""
