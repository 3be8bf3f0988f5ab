"""Compiles the standard library and the wheels. It runs in Pyodide, at build time."""

from phone_app.in_pyodide import bytecode
from phone_app.in_pyodide.bytecode import DISK

_READS_ITS_SOURCE = b"_lazyimport import"  # anyio's packages do, to import their modules lazily


def main() -> None:
    for path in [path for path in DISK.rglob("*") if path.is_file()]:
        if any(part.endswith(".dist-info") for part in path.parts):
            if path.name == "METADATA":  # its fields are looked up, but not the description after them
                path.write_bytes(path.read_bytes().partition(b"\n\n")[0])
            elif path.name != "entry_points.txt":
                path.unlink()
        elif path.suffix == ".py" and _READS_ITS_SOURCE not in path.read_bytes():
            # Pyodide builds the signatures of its own functions from their docstrings.
            bytecode.replace(path, docstrings="_pyodide" in path.parts)
