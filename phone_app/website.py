"""Assembles the phone app's files: the shell, the web page's static files, Pyodide and the compiled layers.

The shell is the JavaScript that stands in for a server. All files of one build lie under `v/BUILD/`, where
BUILD is a hash of them. `build.json` lists them, so that a phone can fetch and check all before it uses any.
"""

import hashlib
import json
import re
from string import Template

from phone_app import downloads, layers, licences
from phone_app.cache import Cache, Files, digest, read_folder
from phone_app.errors import BuildError
from phone_app.layers import HERE, REPOSITORY

LISTING = "build.json"
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
_STATIC_PLACEHOLDER = "STATIC/"  # stands for the address of the static files in `first.html`
_EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


def build(cache: Cache) -> Files:
    """Returns every file of the app, with `index.html` and the listing last."""
    tracker = layers.tracker_layer(cache)
    shell = read_folder(HERE / "shell")
    del shell["package.json"]  # it only tells node that disk.js is a module
    worker, index = shell.pop("service-worker.js"), shell.pop("index.html").decode()
    first_screen = (tracker / "first.html").read_text(encoding="utf-8")
    files = {
        **{f"shell/{name}": content for name, content in shell.items()},
        "shell/xz.js": _xz_module(cache),
        **_static_files(),
        **_pyodide_files(cache),
        "libraries.pack.xz": (layers.libraries_layer(cache) / "disk.xz").read_bytes(),
        "tracker.pack.xz": (tracker / "disk.xz").read_bytes(),
        "licences.txt": licences.all_licences(cache).encode(),
    }
    name = digest(files | {"index.html": _index_html(index, first_screen, "").encode()})
    document = _index_html(index, first_screen, f"v/{name}/").encode()
    # Some hosts rewrite the HTML that they serve, which would then fail its checksum.
    files["index.html.xz"] = layers.compress_xz(document)
    listing = {"app": "kl-tracker", "build": name, "files": [_listing_entry(*file) for file in files.items()]}
    return {
        **{f"v/{name}/{path}": content for path, content in files.items()},
        "licences.txt": files["licences.txt"],
        "service-worker.js": worker,
        "index.html": document,
        LISTING: json.dumps(listing, indent=1).encode(),
    }


def _listing_entry(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "size": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def _static_files() -> Files:
    """Returns the web page's static files, with `host.js` and the manifest adapted to the phone app."""
    files = read_folder(REPOSITORY / "kl_tracker" / "web" / "static", "static/")
    host = "static/script/host.js"
    if missing := exported_names(files[host]) - exported_names((HERE / "shell" / "host.js").read_bytes()):
        raise BuildError(f"The page's host.js exports {', '.join(sorted(missing))}. Add that to the shell's.")
    files[host] = b'export * from "../../shell/host.js";\n'
    manifest = json.loads(files["static/page.webmanifest"])
    manifest.pop("id", None)  # the id then defaults to the start URL, so two copies on a host differ
    files["static/page.webmanifest"] = json.dumps(
        manifest | dict.fromkeys(("start_url", "scope"), "../../../")
    ).encode()
    return files


def exported_names(script: bytes) -> set[str]:
    """Returns the names that a JavaScript module exports."""
    return set(re.findall(r"^export (?:async )?(?:const|let|function) (\w+)", script.decode(), re.MULTILINE))


def _pyodide_files(cache: Cache) -> Files:
    folder = layers.pyodide_folder(cache)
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


def _index_html(template: str, first_screen: str, folder: str) -> str:
    """Returns the app's one document, with the same `meta` and `link` elements as the page has."""
    head = first_screen.partition("</head>")[0]
    if re.findall(r"<script[^>]*>", head) != [f'<script type="module" src="{_STATIC_PLACEHOLDER}page.js">']:
        raise BuildError(
            "The shell loads page.js alone, and the page now has other scripts. Import them there."
        )
    elements = re.findall(r'<(?:meta|link) (?!charset|rel="manifest")[^>]*>', head)
    links = "\n".join(elements).replace(_STATIC_PLACEHOLDER, f"{folder}static/")
    return Template(template).substitute(policy=_CONTENT_SECURITY_POLICY, head=links, folder=folder)
