"""Reads what a browser sends: a form's fields, the action that they describe, and an uploaded file."""

from collections.abc import AsyncGenerator
from typing import Annotated, Any, NamedTuple
from urllib.parse import parse_qs

from fastapi import Depends, Request
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.answers import Answers, Given
from kl_tracker.text import whole_number
from kl_tracker.web.addresses import PendingMove, compact

_FORM_BYTES = 200_000
_WRAPPING_BYTES = 10_000  # allows for the multipart headers around a file
# A form's own fields. Every other field is an argument of its move.
_NOT_ARGUMENTS = {
    "kind",  # the move, such as `mark`
    "args",  # the move's arguments, as JSON
    "force",  # record the move although the rules object
    "etag",  # names the campaign's state that the screen showed; the form is refused if that has changed
    "next",  # the screen to show afterwards
    "question",  # the key of the move's question that `answer` is for
    "answer",  # what the player has just picked or typed
    "carried",  # the move's earlier answers as JSON, if it is a move that does not save them
    "resume",  # go on with the move of this kind that was left unfinished
    "restart",  # forget the move's answers
    "answering",  # the key of the form's own question that `answer` is for, such as a confirmation
    "answered",  # the answers to the form's own earlier questions, as JSON
}
_ANSWERS, _ARGUMENTS = TypeAdapter(dict[str, Given]), TypeAdapter(dict[str, Any])
_DAMAGED = "The form is damaged. Load the page again."


class TooLarge(Malformed):
    """Signals that an upload is over the size limit."""


class Form(dict[str, list[str]]):
    """Holds the fields of a posted form, each with all its values."""

    def one(self, name: str) -> str:
        return self.get(name, [""])[-1]

    def number(self, name: str) -> int:
        return whole_number(self.one(name), f"the {name}", 1, limits.FAME)

    def pending_move(self) -> PendingMove:
        """Returns the move that the form describes.

        Any field that is not one of the form's own is an argument, and a list if its name ends in `[]`.
        An argument that shares its name with one of the form's own fields has `arg-` before it.
        """
        try:
            packed = _ARGUMENTS.validate_json(self.one("args") or "{}")
            args = _ARGUMENTS.validate_python(packed.get("args", {}))
        except ValidationError as error:
            raise Malformed(_DAMAGED) from error
        for name, values in self.items():
            if name not in _NOT_ARGUMENTS and any(values):
                value = values if name.endswith("[]") else values[-1]
                args[name.removeprefix("arg-").removesuffix("[]")] = value
        action = Action.checked(self.one("kind"), args, force=bool(packed.get("force") or self.one("force")))
        return PendingMove(action, self._given("carried"), self.one("next"))

    def answers(self) -> Answers:
        """Returns the answers to the form's own questions, such as a confirmation."""
        given = self._given("answered")
        if key := self.one("answering"):
            given[key] = Given(self.get("answer", []))
        return Answers(given=given, ask_optional=True)

    def to_send_again(self, answers: Answers, key: str) -> "Form":
        """Returns the fields that go with the answer to the question `key`."""
        fields = {name: values for name, values in self.items() if name != "answer"}
        return Form(fields, answered=[compact(answers.given)], answering=[key])

    def _given(self, name: str) -> dict[str, Given]:
        try:
            return _ANSWERS.validate_json(self.one(name) or "{}")
        except ValidationError as error:
            raise Malformed(_DAMAGED) from error


class Upload(NamedTuple):
    """Holds an uploaded file's name and bytes."""

    filename: str
    content: bytes


async def _body(request: Request, max_bytes: int, too_large: Malformed) -> AsyncGenerator[bytes, None]:
    """Yields the request's body, and raises `too_large` if it has more than `max_bytes` bytes.

    The excess is read and dropped first, or a browser would not wait for the answer.
    """
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size <= max_bytes:
            yield chunk
    if size > max_bytes:
        raise too_large


async def _form(request: Request) -> Form:
    too_large = Malformed("That is too much text for one form. Shorten it.")
    body = b"".join([chunk async for chunk in _body(request, _FORM_BYTES, too_large)])
    return Form(parse_qs(body.decode(errors="replace"), keep_blank_values=True))


async def _upload(request: Request) -> Upload:
    megabytes = limits.EXPORT_FILE_BYTES // 1_000_000
    too_large = TooLarge(f"That file is larger than {megabytes} MB, which no campaign is. Choose another.")
    no_file = Malformed("No file came with the form. Choose one.")
    body = _body(request, limits.EXPORT_FILE_BYTES + _WRAPPING_BYTES, too_large)
    try:
        parts = await MultiPartParser(request.headers, body, max_files=1).parse()
    except (MultiPartException, KeyError) as error:  # the missing key is the header Content-Type
        raise no_file from error
    try:
        if not isinstance(file := parts.get("file"), UploadFile) or not file.filename:
            raise no_file
        return Upload(file.filename.replace("\\", "/").rpartition("/")[2], await file.read())
    finally:
        await parts.close()


PostedForm = Annotated[Form, Depends(_form)]
PostedFile = Annotated[Upload, Depends(_upload)]
