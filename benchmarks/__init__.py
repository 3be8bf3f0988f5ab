"""Measuring kl against its speed targets. Run `python -m benchmarks`."""
