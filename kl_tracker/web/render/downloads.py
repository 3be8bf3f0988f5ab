"""Sends a file as a download."""

from urllib.parse import quote

from fastapi.responses import Response


def attachment(name: str, content: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})
