"""Compiles the Python files of the phone app into two archives, or layers: the libraries, and the tracker.

The compiling is done by Pyodide under node, since bytecode belongs to one version of Python. Each layer is
cached by its sources, and a phone fetches again only the one that has changed.
"""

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
REPOSITORY = HERE.parent


def _without_excluded(files: Files, group: str) -> Files:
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


def compress_xz(content: bytes) -> bytes:
    """Compresses as xz, in which bytecode and WebAssembly are a third smaller than as gzip."""
    return lzma.compress(content, check=lzma.CHECK_CRC32)


def pyodide_folder(cache: Cache) -> Path:
    """Returns a folder with Pyodide as npm has it, and the compressed form of its WebAssembly."""

    def unpack(folder: Path) -> None:
        files = downloads.npm_package(cache, "pyodide")
        write_folder(folder, files | {"wasm.xz": compress_xz(files["pyodide.asm.wasm"])})

    return cache.get_or_make(f"pyodide-{PINS['npm']['pyodide']}", "Unpacking Pyodide", unpack)


def libraries_layer(cache: Cache) -> Path:
    """Returns a folder with `disk.xz`: the standard library and the wheels, pruned and compiled."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(pyodide_folder(cache) / "python_stdlib.zip") as archive:
            standard = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
        packages = _without_excluded(downloads.wheels(cache), "packages")
        standard = _without_excluded(standard, "standard-library")
        files = {f"standard/{path}": content for path, content in standard.items()}
        files |= {f"packages/{path}": content for path, content in packages.items()}
        _compile(cache, "libraries", files, folder)

    return cache.get_or_make(
        f"libraries-{digest(_build_scripts('libraries'))}", "Compiling the libraries", make
    )


def tracker_layer(cache: Cache) -> Path:
    """Returns a folder with `disk.xz`, and with `first.html`, the first screen of the page."""
    files = {"phone_app/bridge.py": (HERE / "bridge.py").read_bytes()}
    for name in ("kl_tracker", "data", "migrations"):
        files |= _without_excluded(read_folder(REPOSITORY / name, f"{name}/"), "tracker")
    files = {f"app/{path}": content for path, content in files.items()}
    base_layer = libraries_layer(cache) / "disk.xz"
    return cache.get_or_make(
        f"tracker-{digest(files | _build_scripts('tracker') | _build_scripts('libraries'))}",
        "Compiling the tracker and its cards",
        lambda folder: _compile(cache, "tracker", files, folder, base_layer),
    )


def _build_scripts(layer: str) -> Files:
    """Returns the files that decide how a layer is made, so that a change to them rebuilds it."""
    names = [
        "pins.toml",
        "layers.py",
        *(f"in_pyodide/{name}" for name in ("run.mjs", "bytecode.py", f"{layer}.py")),
    ]
    return {name: (HERE / name).read_bytes() for name in names}


def _compile(cache: Cache, layer: str, files: Files, folder: Path, base_layer: Path | None = None) -> None:
    """Runs the layer's script of in_pyodide/ on the files, and packs what it leaves into `folder`."""
    with TemporaryDirectory(prefix="kl-phone-") as scratch:
        work = Path(scratch)
        write_folder(work / "disk", files)
        write_folder(work / "steps", read_folder(HERE / "in_pyodide", "phone_app/in_pyodide/"))
        if base_layer:
            (work / "steps" / "libraries.pack").write_bytes(lzma.decompress(base_layer.read_bytes()))
        programs.run(
            "node",
            *(HERE / "in_pyodide" / "run.mjs", pyodide_folder(cache), layer),
            folder=work,
            failure=f"The {layer} could not be prepared for the phone:",
        )
        write_folder(folder, {path.name: path.read_bytes() for path in work.iterdir() if path.is_file()})
        (folder / "disk.xz").write_bytes(compress_xz(pack(read_folder(work / "disk"))))
