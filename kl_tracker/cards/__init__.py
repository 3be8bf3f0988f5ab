"""What is printed: the schema of data/, its loading and validation, printings and the query language."""
