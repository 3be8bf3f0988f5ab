"""The plain changes to a kingdom. They check nothing and set nothing off."""
