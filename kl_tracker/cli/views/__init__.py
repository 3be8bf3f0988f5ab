"""Holds the views, which draw the results of `campaigns/` with Rich. No text is ever read as markup."""
