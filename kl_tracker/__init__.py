"""An unofficial companion for Kingdom Legacy.

docs/scripting.md says what is public.
"""

from kl_tracker import former_names

former_names.install()
