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
from kl_tracker.rules.procedure.answers import Answers, SavedAnswer
from kl_tracker.text import whole_number
from kl_tracker.web.addresses import PendingMove, compact_json

_MAX_FORM_BYTES = 200_000
_MULTIPART_HEADER_BYTES = 10_000  # allowed on top of the largest file
# The reserved fields. Every other field is an argument of its move.
_NOT_ARGUMENTS = {
    "kind",  # the move, such as `mark`
    "args",  # the move's `args` and `force`, as JSON
    "force",  # record the move although the rules object
    "etag",  # names the campaign's state that the screen showed; the form is refused if that has changed
    "next",  # the screen to show afterwards
    "question",  # the key of the move's question that `answer` is for
    "answer",  # what the player has just picked or typed
    "carried",  # the move's earlier answers as JSON, if it is a move that does not save them
    "resume",  # go on with the move of this kind that was left unfinished
    "restart",  # forget the move's answers
    "answering",  # like `question`, but for a question outside any move, such as a confirmation
    "answered",  # like `carried`, but for such questions
}
_ANSWERS, _ARGUMENTS = TypeAdapter(dict[str, SavedAnswer]), TypeAdapter(dict[str, Any])
_DAMAGED_FORM = "The form is damaged. Load the page again."


class TooLarge(Malformed):
    """Signals that an upload is over the size limit."""


class Form(dict[str, list[str]]):
    """Holds the fields of a posted form, each with all its values."""

    def value(self, name: str) -> str:
        """Returns the field's last value, or "" if the form lacks the field."""
        return self.get(name, [""])[-1]

    def number(self, name: str) -> int:
        """Returns the field's value as a positive whole number, or refuses it."""
        return whole_number(self.value(name), f"the {name}", 1, limits.FAME)

    def pending_move(self) -> PendingMove:
        """Returns the move that the form describes.

        Any field that is not reserved is an argument, and a list if its name ends in `[]`.
        An argument that shares its name with a reserved field has `arg-` before it.
        """
        try:
            packed = _ARGUMENTS.validate_json(self.value("args") or "{}")
            args = _ARGUMENTS.validate_python(packed.get("args", {}))
        except ValidationError as error:
            raise Malformed(_DAMAGED_FORM) from error
        for name, values in self.items():
            if name not in _NOT_ARGUMENTS and any(values):
                value = values if name.endswith("[]") else values[-1]
                args[name.removeprefix("arg-").removesuffix("[]")] = value
        action = Action.validated(
            self.value("kind"), args, force=bool(packed.get("force") or self.value("force"))
        )
        return PendingMove(action, self._answers_in("carried"), self.value("next"))

    def answers(self) -> Answers:
        """Returns the answers to questions outside any move, such as a confirmation."""
        given = self._answers_in("answered")
        if key := self.value("answering"):
            given[key] = SavedAnswer(self.get("answer", []))
        return Answers(given=given, ask_optional=True)

    def for_resubmission(self, answers: Answers, key: str) -> "Form":
        """Returns the form to post again once the player has answered the question `key`."""
        fields = {name: values for name, values in self.items() if name != "answer"}
        return Form(fields, answered=[compact_json(answers.given)], answering=[key])

    def _answers_in(self, field: str) -> dict[str, SavedAnswer]:
        try:
            return _ANSWERS.validate_json(self.value(field) or "{}")
        except ValidationError as error:
            raise Malformed(_DAMAGED_FORM) from error


class Upload(NamedTuple):
    """Holds an uploaded file's name and bytes."""

    filename: str
    content: bytes


async def _limited_body(
    request: Request, max_bytes: int, too_large: Malformed
) -> AsyncGenerator[bytes, None]:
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


async def _read_form(request: Request) -> Form:
    too_large = Malformed("That is too much text for one form. Shorten it.")
    body = b"".join([chunk async for chunk in _limited_body(request, _MAX_FORM_BYTES, too_large)])
    return Form(parse_qs(body.decode(errors="replace"), keep_blank_values=True))


async def _read_upload(request: Request) -> Upload:
    megabytes = limits.EXPORT_FILE_BYTES // 1_000_000
    too_large = TooLarge(f"That file is larger than {megabytes} MB, which no campaign is. Choose another.")
    no_file = Malformed("No file came with the form. Choose one.")
    body = _limited_body(request, limits.EXPORT_FILE_BYTES + _MULTIPART_HEADER_BYTES, too_large)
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


PostedForm = Annotated[Form, Depends(_read_form)]
PostedFile = Annotated[Upload, Depends(_read_upload)]
