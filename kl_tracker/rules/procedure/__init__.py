"""Provides what a procedure needs to run: a working copy of the kingdom, questions and answers."""
