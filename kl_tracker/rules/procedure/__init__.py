"""Running a procedure: its working copy, its questions, and the cards that an answer names."""
