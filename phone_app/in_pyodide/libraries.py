"""Compiles the standard library and the wheels. It runs in Pyodide, at build time."""

from phone_app.in_pyodide.bytecode import DISK, replace_with_bytecode

# This marks anyio's packages, which read their own source to import modules lazily, and so must keep it.
_READS_ITS_SOURCE = b"_lazyimport import"


def main() -> None:
    for path in [path for path in DISK.rglob("*") if path.is_file()]:
        if any(part.endswith(".dist-info") for part in path.parts):
            if path.name == "METADATA":  # its fields are looked up, but not the description after them
                path.write_bytes(path.read_bytes().partition(b"\n\n")[0])
            elif path.name != "entry_points.txt":
                path.unlink()
        elif path.suffix == ".py" and _READS_ITS_SOURCE not in path.read_bytes():
            # Pyodide builds the signatures of its own functions from their docstrings.
            replace_with_bytecode(path, docstrings="_pyodide" in path.parts)
