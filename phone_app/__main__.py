"""Writes the phone app into a folder, as static files for any host."""

import argparse
import os
import sys
from pathlib import Path

from phone_app import output, programs, website
from phone_app.cache import Cache
from phone_app.errors import BuildError
from phone_app.layers import REPOSITORY


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m phone_app", description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path, help="a new or empty folder, or an earlier build")
    out: Path = parser.parse_args().out
    try:
        output.check(out)
        programs.check()
        files = website.build(Cache(Path(os.environ.get("KL_PHONE_CACHE") or REPOSITORY / ".phone_cache")))
        output.write(out, files)
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or out}: {error.strerror}. Check that place, and build again.")
    except KeyboardInterrupt:
        sys.exit("The build was stopped.")
    print(f"The app is in {out}, {sum(map(len, files.values())) / 1e6:.1f} MB. Serve that folder over HTTPS.")


if __name__ == "__main__":
    main()
