"""Putting one question to the player."""

import os

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from kl_tracker.campaigns.acting import Answer, OptionView, QuestionView
from kl_tracker.cli import screen
from kl_tracker.cli.pick_list import PickList

_BACK = "back"
_HOW_TO_ENTER = """Type the number and the title's first letters: 59k. Stickers: 59k+8, 59k+coin.
Retype a card to change it; -59 takes it off. An empty line ends the list."""


def ask(question: QuestionView, *, can_go_back: bool, again: bool = False) -> Answer | None:
    """None asks to go back a step. With `again`, a typed question is on the screen already."""
    if question["kind"] == "confirm":
        question = {
            **question,
            "kind": "one",
            "options": [_plain_option("y", "yes"), _plain_option("n", "no")],
            "suggested": "y" if question["suggested"] else "n",
        }
    if os.environ.get("TERM") == "dumb" or not question["options"]:
        return _typed(question, can_go_back, is_shown=again)
    answer = PickList(question, can_go_back).run()
    if answer is not None and not question["last"]:
        keys = answer if isinstance(answer, list) else [answer]
        labels = {option["key"]: option["label"] for option in question["options"]}
        screen.say(f"{question['text']} {', '.join(labels.get(key, key) for key in keys) or 'none'}", "dim")
    return answer


def _plain_option(key: str, label: str) -> OptionView:
    return {
        "key": key, "number": "", "label": label, "detail": "", "weight": 1,
        "title": "", "tags": [], "negative": False, "permanent": False,
    }  # fmt: skip


def _typed(question: QuestionView, can_go_back: bool, *, is_shown: bool) -> str | None:
    if not is_shown:
        screen.say(question["text"], "bold")
        for note in question["notes"]:
            screen.say(note, "cyan")
        if question["entered"] is not None and not question["options"]:
            screen.say(_HOW_TO_ENTER, "cyan")
        for option in question["options"]:
            screen.say(f"  {option['key']}: {option['label']}  {option['detail']}")
    keys = KeyBindings()

    @keys.add("c-b")
    def _(event: KeyPressEvent) -> None:
        if can_go_back:
            event.app.exit(result=_BACK)

    # A suggested number is taken by Enter and gives way to typing; anything else is there to be edited.
    suggested = "" if question["suggested"] is None or question["options"] else str(question["suggested"])
    is_a_hint = question["kind"] == "number" and not question["earlier"]
    hints = [f"Enter: {suggested}"] if is_a_hint and suggested else []
    if question["entered"] and not question["options"]:
        hints.append("next card; Enter ends the list")
    if can_go_back:
        hints.append(f"{_BACK} goes back")

    def placeholder() -> StyleAndTextTuples:
        if get_app().is_done:
            return [("", suggested if is_a_hint else "")]
        return [("ansibrightblack", "; ".join(hints))]

    typed: str = PromptSession(key_bindings=keys).prompt(
        "> ", default="" if is_a_hint else suggested, placeholder=placeholder
    )
    return None if can_go_back and typed.strip().lower() == _BACK else typed
