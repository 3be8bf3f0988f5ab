"""Implements the web page for phones. `kl serve` serves it; the phone app runs it inside the browser."""
