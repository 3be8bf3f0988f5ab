"""Provides the entry point of `kl` and of `python -m kl_tracker`."""

import gc
import os
import sys

# Start-up makes some 150,000 objects that live until the end. At Python's default threshold of 700,
# garbage collection takes a quarter of a command's time.
_OBJECTS_BETWEEN_COLLECTIONS = 250_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it searches every installed package
    from kl_tracker.cli import app  # imported late, so that those settings apply

    status = app.run(sys.argv[1:])
    gc.freeze()  # Python would scan every object again as it exits
    sys.exit(status)


if __name__ == "__main__":
    main()
