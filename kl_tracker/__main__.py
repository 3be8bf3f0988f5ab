"""The entry point of `kl` and of `python -m kl_tracker`."""

import gc
import os
import sys


def main() -> None:
    # Start-up makes many long-lived objects and no garbage, so collecting would only cost time.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # spares a scan of all installed packages
    from kl_tracker.cli.app import run

    code = run(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
