"""Fetches the pinned packages with the ordinary npm and pip."""

import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

from phone_app import programs
from phone_app.cache import Cache, Files, digest

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


def npm_package(cache: Cache, name: str) -> Files:
    """Returns the files of the pinned version of an npm package."""
    wanted = f"{name}@{PINS['npm'][name]}"

    def fetch(folder: Path) -> None:
        failure = f"npm could not fetch {wanted}. Check the network, and build again."
        programs.run("npm", "pack", "--ignore-scripts", wanted, folder=folder, failure=failure)

    (archive,) = cache.get_or_make(wanted, f"Fetching {wanted}", fetch).glob("*.tgz")
    with tarfile.open(archive) as package:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in package
            if (file := package.extractfile(member))
        }


def wheels(cache: Cache) -> Files:
    """Returns the contents of all the wheels, as they would lie in site-packages."""
    files: Files = {}
    for group, platform in (("wheels", PINS["target"]["platform"]), ("linux-wheels", "manylinux2014_x86_64")):
        wanted = [f"{name}=={version}" for name, version in PINS[group].items()]
        for path in sorted(_download_wheels(cache, wanted, platform).glob("*.whl")):
            with zipfile.ZipFile(path) as wheel:
                files |= {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    return files


def _download_wheels(cache: Cache, wanted: list[str], platform: str) -> Path:
    arguments = [
        *("--no-deps", "--only-binary", ":all:", "--implementation", "cp", "--platform", platform),
        *("--python-version", PINS["target"]["python"], *wanted),
    ]

    def fetch(folder: Path) -> None:
        failure = "pip could not fetch the Python packages. Check the network, and build again."
        programs.run(sys.executable, "-m", "pip", "download", *arguments, folder=folder, failure=failure)

    name = digest(dict.fromkeys(arguments, b""))
    return cache.get_or_make(f"wheels-{name}", f"Fetching {len(wanted)} Python packages", fetch)
