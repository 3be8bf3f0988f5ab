"""The entry point of `kl` and of `python -m kl_tracker`."""

import gc
import os
import sys


def _run() -> int:
    # Start-up makes many long-lived objects and no garbage, so collecting would only cost time.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # spares a scan of all installed packages
    from kl_tracker.cli.app import run

    return run(sys.argv[1:])


def main() -> None:
    code = _run()
    gc.freeze()
    sys.exit(code)


def script() -> None:
    """As `main`, without waiting for Python to take its objects apart. A command leaves nothing unwritten."""
    os._exit(_run())


if __name__ == "__main__":
    main()
