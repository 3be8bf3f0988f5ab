"""Serves the files in `static/`: styles, scripts, icons and the manifest."""

import hashlib
import os
from pathlib import Path

from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).with_name("static")
# `mimetypes` is not used: on Windows it reads the registry, which may list a script as `text/plain`.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def versioned_address() -> str:
    """Returns an address for the files that changes whenever one of them does, so that they can be cached."""
    digest = hashlib.sha256()
    for path in sorted(_FOLDER.rglob("*.*")):
        digest.update(path.read_bytes())
    return f"/static/{digest.hexdigest()[:6]}"


class Assets(StaticFiles):
    """Serves the static files with the given `Cache-Control` header."""

    def __init__(self, cache_control: str) -> None:
        super().__init__(directory=_FOLDER)
        self._cache_control = cache_control

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        suffix = Path(full_path).suffix
        response.headers["content-type"] = _CONTENT_TYPES.get(suffix, "application/octet-stream")
        response.headers["cache-control"] = self._cache_control
        return response
