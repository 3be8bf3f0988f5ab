"""The entry point of `kl` and of `python -m kl_tracker`."""

import gc
import sys


def main() -> None:
    # Start-up makes many long-lived objects and no garbage; collecting takes a third of a short command's time.
    gc.disable()
    from kl_tracker.cli.app import run

    code = run(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
