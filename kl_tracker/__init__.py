"""An unofficial companion for Kingdom Legacy."""
