"""Puts the app's files together.

All that belongs to one build lies under `v/BUILD/`, named by its contents. `build.json` lists those files, so
that a phone can fetch and check them all before it uses any.
"""

import hashlib
import json
import re
from string import Template

from phone_app import downloads, layers, licences
from phone_app.cache import Cache, Files, digest, read_folder
from phone_app.errors import BuildError
from phone_app.layers import CLONE, HERE

LISTING = "build.json"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
_PLACEHOLDER = "STATIC/"  # in the first screen, as the build has drawn it
_EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


def build(cache: Cache) -> Files:
    """Returns every file of the app, with `index.html` and the listing last."""
    tracker = layers.tracker(cache)
    shell = read_folder(HERE / "shell")
    del shell["package.json"]  # it only tells node that disk.js is a module
    worker, index = shell.pop("service-worker.js"), shell.pop("index.html").decode()
    first_screen = (tracker / "first.html").read_text(encoding="utf-8")
    files = {
        **{f"shell/{name}": content for name, content in shell.items()},
        "shell/xz.js": _xz_module(cache),
        **_static_files(),
        **_runtime(cache),
        "libraries.pack.xz": (layers.libraries(cache) / "disk.xz").read_bytes(),
        "tracker.pack.xz": (tracker / "disk.xz").read_bytes(),
        "licences.txt": licences.text(cache).encode(),
    }
    name = digest(files | {"index.html": _index(index, first_screen, "").encode()})
    document = _index(index, first_screen, f"v/{name}/").encode()
    # Some hosts rewrite the HTML that they serve, which would then fail its checksum.
    files["index.html.xz"] = layers.compressed(document)
    listing = {"app": "kl-tracker", "build": name, "files": [_entry(*file) for file in files.items()]}
    return {
        **{f"v/{name}/{path}": content for path, content in files.items()},
        "licences.txt": files["licences.txt"],
        "service-worker.js": worker,
        "index.html": document,
        LISTING: json.dumps(listing, indent=1).encode(),
    }


def _entry(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "size": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def _static_files() -> Files:
    """Returns the page's own files, with the two that tie it to a server replaced."""
    files = read_folder(CLONE / "kl_tracker" / "web" / "static", "static/")
    host = "static/script/host.js"
    if lacking := exports(files[host]) - exports((HERE / "shell" / "host.js").read_bytes()):
        raise BuildError(f"The page's host.js exports {', '.join(sorted(lacking))}. Add that to the shell's.")
    files[host] = b'export * from "../../shell/host.js";\n'
    manifest = json.loads(files["static/page.webmanifest"])
    manifest.pop("id", None)  # it is then the start's address, which tells apart two copies on one host
    files["static/page.webmanifest"] = json.dumps(
        manifest | dict.fromkeys(("start_url", "scope"), "../../../")
    ).encode()
    return files


def exports(script: bytes) -> set[str]:
    return set(re.findall(r"^export (?:async )?(?:const|let|function) (\w+)", script.decode(), re.MULTILINE))


def _runtime(cache: Cache) -> Files:
    folder = layers.runtime(cache)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {
        "pyodide/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),  # so it fetches none
        # As .js, since not every host knows the type of .mjs.
        "pyodide/pyodide.js": (folder / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide/pyodide.asm.wasm.xz": (folder / "wasm.xz").read_bytes(),
        "pyodide/python_stdlib.zip": _EMPTY_ZIP,  # the loader insists on one
    }


def _xz_module(cache: Cache) -> bytes:
    """Returns xz-decompress, which is published for CommonJS, as a module."""
    script = downloads.npm_package(cache, "xz-decompress")["dist/package/xz-decompress.js"]
    before = b"const module = {}, exports = {}, require = () => globalThis;\n"
    return before + script + b"\nexport const { XzReadableStream } = module.exports;\n"


def _index(template: str, first_screen: str, folder: str) -> str:
    """Returns the app's one document, with the same `meta` and `link` elements as the page has."""
    head = first_screen.partition("</head>")[0]
    if re.findall(r"<script[^>]*>", head) != [f'<script type="module" src="{_PLACEHOLDER}page.js">']:
        raise BuildError(
            "The shell loads page.js alone, and the page now has other scripts. Import them there."
        )
    elements = re.findall(r'<(?:meta|link) (?!charset|rel="manifest")[^>]*>', head)
    links = "\n".join(elements).replace(_PLACEHOLDER, f"{folder}static/")
    return Template(template).substitute(policy=POLICY, head=links, folder=folder)
