"""Putting one question to the player."""

import os

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from kl_tracker.campaigns.acting import Answer, OptionView, QuestionView
from kl_tracker.cli import screen
from kl_tracker.cli.pick_list import PickList

_BACK = "back"


def ask(question: QuestionView, *, can_go_back: bool) -> Answer | None:
    """None asks to go back a step."""
    if question["kind"] == "confirm":
        options: list[OptionView] = [
            {"key": key, "number": "", "label": word, "detail": "", "weight": 1}
            for key, word in (("y", "yes"), ("n", "no"))
        ]
        question = {
            **question,
            "kind": "one",
            "options": options,
            "suggested": "y" if question["suggested"] else "n",
        }
    if os.environ.get("TERM") == "dumb" or not question["options"]:
        return _typed(question, can_go_back)
    answer = PickList(question, can_go_back).run()
    if answer is not None:
        keys = answer if isinstance(answer, list) else [answer]
        labels = [option["label"] for option in question["options"] if option["key"] in keys]
        screen.say(f"{question['text']} {', '.join(labels) or answer or 'none'}", "dim")
    return answer


def _typed(question: QuestionView, can_go_back: bool) -> str | None:
    screen.say(question["text"], "bold")
    for note in question["notes"]:
        screen.say(note, "cyan")
    for option in question["options"]:
        screen.say(f"  {option['key']}: {option['label']}  {option['detail']}")
    if can_go_back:
        screen.say(f"Type {_BACK} to go back a step.", "dim")
    keys = KeyBindings()

    @keys.add("c-b")
    def _(event: KeyPressEvent) -> None:
        event.app.exit(result=_BACK if can_go_back else "")

    suggested = str(question["suggested"]) if question["kind"] == "number" and question["suggested"] else ""
    typed: str = PromptSession(key_bindings=keys).prompt("> ", default=suggested)
    return None if can_go_back and typed.strip().lower() == _BACK else typed
