"""Reading what a browser sends: a form's fields, an action among them, and an uploaded file."""

from email import policy
from email.parser import BytesParser
from typing import Annotated, Any, NamedTuple
from urllib.parse import parse_qs

from fastapi import Depends, Request
from pydantic import TypeAdapter, ValidationError

from kl_tracker import limits
from kl_tracker.campaigns.acting import Action, Answer
from kl_tracker.errors import Malformed
from kl_tracker.text import whole_number
from kl_tracker.web.addresses import Underway

_FORM_BYTES = 200_000
_WRAPPING_BYTES = 10_000  # what a browser puts around a file
_NOT_ARGUMENTS = {
    "kind", "ticket", "next", "force", "args", "answers", "answer", "earlier", "back", "resume", "restart",
}  # fmt: skip
_ANSWERS, _ARGUMENTS = TypeAdapter(list[Answer]), TypeAdapter(dict[str, Any])


class TooLarge(Malformed):
    """An upload is over the limit for files."""


class Form(dict[str, list[str]]):
    def one(self, name: str) -> str:
        return self.get(name, [""])[-1]

    def number(self, name: str) -> int:
        return whole_number(self.one(name), f"the {name}", 1, limits.FAME)

    def underway(self) -> Underway:
        """Any field that is not one of the form's own is an argument, and a list if its name ends in `[]`.

        An argument that shares its name with one of the form's own fields has `arg-` before it.
        """
        try:
            carried = _ARGUMENTS.validate_json(self.one("args") or "{}")
            given = _ARGUMENTS.validate_python(carried.get("args", {}))
            answers = _ANSWERS.validate_json(self.one("answers") or "[]")
            earlier = _ANSWERS.validate_json(self.one("earlier") or "[]")
        except ValidationError as error:
            raise Malformed("The form is damaged. Load the page again.") from error
        for name, values in self.items():
            if name not in _NOT_ARGUMENTS and any(values):
                given[name.removeprefix("arg-").removesuffix("[]")] = (
                    values if name.endswith("[]") else values[-1]
                )
        action = Action.checked(
            self.one("kind"), given, force=bool(carried.get("force") or self.one("force"))
        )
        return Underway(action, answers, earlier, self.one("next"))


class Upload(NamedTuple):
    filename: str
    content: bytes


async def _body(request: Request, most: int) -> bytes | None:
    """None if there is too much. The rest is read and dropped, or a browser would not wait for the answer."""
    body, size = bytearray(), 0
    async for chunk in request.stream():
        size += len(chunk)
        if size <= most:
            body += chunk
    return bytes(body) if size <= most else None


async def _form(request: Request) -> Form:
    if (body := await _body(request, _FORM_BYTES)) is None:
        raise Malformed("That is too much text for one form. Shorten it.")
    return Form(parse_qs(body.decode(errors="replace"), keep_blank_values=True))


async def _upload(request: Request) -> Upload:
    if (body := await _body(request, limits.EXPORT_FILE_BYTES + _WRAPPING_BYTES)) is None:
        megabytes = limits.EXPORT_FILE_BYTES // 1_000_000
        raise TooLarge(f"That file is larger than {megabytes} MB, which no campaign is. Choose another.")
    head = f"Content-Type: {request.headers.get('content-type', '')}\r\n\r\n".encode(errors="replace")
    for part in BytesParser(policy=policy.HTTP).parsebytes(head + body).walk():
        content = part.get_payload(decode=True)
        if (name := part.get_filename()) and isinstance(content, bytes):
            return Upload(name.replace("\\", "/").rpartition("/")[2], content)
    raise Malformed("No file came with the form. Choose one.")


Sent = Annotated[Form, Depends(_form)]
Uploaded = Annotated[Upload, Depends(_upload)]
