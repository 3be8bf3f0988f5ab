"""Drawing the use cases' plain data with Rich. No text is ever read as markup."""
