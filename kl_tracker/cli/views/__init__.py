"""Holds the views, which draw the use cases' results with Rich. No text is ever read as markup."""
