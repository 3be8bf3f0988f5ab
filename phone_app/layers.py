"""Compiles what the app's Python finds on its disk, in two layers: the libraries, and the tracker.

The compiling is done by Pyodide under node, since bytecode belongs to one version of Python. Each layer is
cached by its sources, and a phone fetches again only the one that has changed.
"""

import io
import json
import lzma
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from phone_app import downloads, programs
from phone_app.cache import Cache, Files, digest, read_folder, write_folder
from phone_app.downloads import PINS

HERE = Path(__file__).resolve().parent
CLONE = HERE.parent


def kept(files: Files, group: str) -> Files:
    """Returns the files that no pattern of this group in pins.toml leaves out."""
    patterns = PINS["left-out"][group]
    return {
        path: content for path, content in files.items() if not any(fnmatchcase(path, p) for p in patterns)
    }


def pack(files: Files) -> bytes:
    """Joins files into one: a line of JSON with each path and size, then the contents. disk.js reads it."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def compressed(content: bytes) -> bytes:
    """Compresses as xz, in which bytecode and WebAssembly are a third smaller than as gzip."""
    return lzma.compress(content, check=lzma.CHECK_CRC32)


def runtime(cache: Cache) -> Path:
    """Returns a folder with Pyodide as npm has it, and the compressed form of its WebAssembly."""

    def unpack(folder: Path) -> None:
        files = downloads.npm_package(cache, "pyodide")
        write_folder(folder, files | {"wasm.xz": compressed(files["pyodide.asm.wasm"])})

    return cache.made(f"pyodide-{PINS['npm']['pyodide']}", "Unpacking Pyodide", unpack)


def libraries(cache: Cache) -> Path:
    """Returns a folder with `disk.xz`: the standard library and the wheels, pruned and compiled."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(io.BytesIO((runtime(cache) / "python_stdlib.zip").read_bytes())) as archive:
            standard = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
        packages = kept(downloads.wheels(cache), "packages")
        files = {f"standard/{path}": content for path, content in kept(standard, "standard-library").items()}
        files |= {f"packages/{path}": content for path, content in packages.items()}
        _compile(cache, "libraries", files, folder)

    return cache.made(f"libraries-{digest(_recipe('libraries'))}", "Compiling the libraries", make)


def tracker(cache: Cache) -> Path:
    """Returns a folder with `disk.xz`, and with `first.html`, the first screen of the page."""
    files = {"phone_app/bridge.py": (HERE / "bridge.py").read_bytes()}
    for name in ("kl_tracker", "data", "migrations"):
        files |= kept(read_folder(CLONE / name, f"{name}/"), "tracker")
    files = {f"app/{path}": content for path, content in files.items()}
    below = libraries(cache) / "disk.xz"
    return cache.made(
        f"tracker-{digest(files | _recipe('tracker') | _recipe('libraries'))}",
        "Compiling the tracker and its cards",
        lambda folder: _compile(cache, "tracker", files, folder, below),
    )


def _recipe(layer: str) -> Files:
    """Returns the files that decide how a layer is made."""
    steps = [
        "pins.toml",
        "layers.py",
        *(f"in_pyodide/{name}" for name in ("run.mjs", "bytecode.py", f"{layer}.py")),
    ]
    return {name: (HERE / name).read_bytes() for name in steps}


def _compile(cache: Cache, layer: str, files: Files, folder: Path, below: Path | None = None) -> None:
    """Runs the layer's script of in_pyodide/ on the files, and packs what it leaves into `folder`."""
    with TemporaryDirectory(prefix="kl-phone-") as scratch:
        work = Path(scratch)
        write_folder(work / "disk", files)
        write_folder(work / "steps", read_folder(HERE / "in_pyodide", "phone_app/in_pyodide/"))
        if below:
            (work / "steps" / "libraries.pack").write_bytes(lzma.decompress(below.read_bytes()))
        programs.run(
            "node",
            *(HERE / "in_pyodide" / "run.mjs", runtime(cache), layer),
            folder=work,
            failure=f"The {layer} could not be prepared for the phone:",
        )
        write_folder(folder, {path.name: path.read_bytes() for path in work.iterdir() if path.is_file()})
        (folder / "disk.xz").write_bytes(compressed(pack(read_folder(work / "disk"))))
