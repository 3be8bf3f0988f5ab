"""Asks the player one question in the terminal."""

import os
from collections.abc import Collection, Sequence
from string import ascii_lowercase

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings

from kl_tracker.campaigns.play.procedure_view import AnswerRow
from kl_tracker.campaigns.questions import QuestionView, plain_option
from kl_tracker.cli import screen
from kl_tracker.cli.questions.keys import GOING_BACK, Jump, keys_for
from kl_tracker.cli.questions.pick_list import PickList, Preview
from kl_tracker.cli.questions.title_picker import HOW_TO_PICK, TitlePicker
from kl_tracker.rules.procedure.questions import Answer

_HOW_TO_ENTER = """Type the number and the title's first letters: 59k. Stickers: 59k+coin, or + for a list.
Retype a card to change it; -59 takes it off. An empty line ends the list."""
_HOW_TO_CHECK = (
    "Type the first letters of each card's title, and + for its stickers. An empty line ends the list."
)


def ask(
    question: QuestionView,
    jumps: Collection[Jump] = (),
    *,
    is_shown: bool = False,
    preview: Preview | None = None,
) -> Answer | Jump:
    """Returns the player's answer or a `Jump`. With `is_shown`, the question's text is not printed again."""
    if question["kind"] == "confirm":
        question = {
            **question,
            "kind": "one",
            "options": [plain_option("y", "yes"), plain_option("n", "no")],
            "suggested": "y" if question["suggested"] else "n",
        }
    is_dumb_terminal = os.environ.get("TERM") == "dumb"  # it cannot redraw a list
    if question["is_next_card"] and not is_dumb_terminal:
        if not is_shown:
            screen.say(question["text"], "bold")
            screen.say(HOW_TO_PICK, "cyan")
        return TitlePicker(question, jumps).run()
    if question["is_next_card"]:
        question = {**question, "options": [], "suggested": None, "notes": [_HOW_TO_CHECK]}
    if is_dumb_terminal or not question["options"]:
        return _ask_for_text(question, jumps, is_shown=is_shown)
    answer = PickList(question, jumps, preview).run()
    if not isinstance(answer, Jump) and not question["last"]:  # the list erases itself, so echo the answer
        keys = answer if isinstance(answer, list) else [answer]
        labels = {option["key"]: option["label"] for option in question["options"]}
        screen.say(f"{question['text']} {', '.join(labels.get(key, key) for key in keys) or 'none'}", "dim")
    return answer


def pick_an_answer(rows: Sequence[AnswerRow]) -> str:
    """Lists the answers so far, and returns the key of the one to change, or "" to change none."""
    row_by_letter = dict(zip(ascii_lowercase, rows[-len(ascii_lowercase) :], strict=False))
    options = [
        plain_option(letter, row["answer"][:30], row["question"]) for letter, row in row_by_letter.items()
    ]
    question: QuestionView = {  # as a `last` question, it starts with no row selected and is not echoed
        "key": "", "kind": "one", "name": "", "takes_bare": True, "text": "Which answer do you change?",
        "notes": [], "least": 1, "most": 1, "unit": "", "suggested": None, "earlier": False, "last": True,
        "takes_titles": False, "has_preview": False, "is_next_card": False, "entered": None,
        "options": options,
    }  # fmt: skip
    picked = ask(question, GOING_BACK)
    return row_by_letter[picked]["key"] if isinstance(picked, str) and picked in row_by_letter else ""


def _print_question(question: QuestionView) -> None:
    screen.say(question["text"], "bold")
    for note in question["notes"]:
        screen.say(note, "cyan")
    if question["entered"] is not None and not question["options"]:
        screen.say(_HOW_TO_ENTER, "cyan")
    elif question["name"] in ("cards", "which"):
        screen.say(_HOW_TO_ENTER.partition("\n")[0], "cyan")
    for option in question["options"]:
        screen.say(f"  {option['key']}: {option['label']}  {option['detail']}")


def _ask_for_text(question: QuestionView, jumps: Collection[Jump], *, is_shown: bool) -> str | Jump:
    """Asks a question at a plain text prompt."""
    if not is_shown:
        _print_question(question)
    keys = KeyBindings()
    for key, jump in keys_for(jumps).items():
        keys.add(key)(lambda event, jump=jump: event.app.exit(result=jump.value))

    # A suggested number is a placeholder that Enter accepts. Any other suggestion is prefilled for editing.
    suggested = "" if question["suggested"] is None or question["options"] else str(question["suggested"])
    is_placeholder = question["kind"] == "number" and not question["earlier"]
    hints = [f"Enter: {suggested}"] if is_placeholder and suggested else []
    if question["entered"] and not question["options"]:
        hints.append("next card; Enter ends the list")
    if Jump.BACK in jumps:
        hints.append("back goes back, Ctrl-L lists your answers")
    if Jump.CHECK in jumps:
        hints.append("check checks your cards first")

    def placeholder() -> StyleAndTextTuples:
        if get_app().is_done:
            return [("", suggested if is_placeholder else "")]
        return [("ansibrightblack", "; ".join(hints))]

    typed: str = PromptSession(key_bindings=keys).prompt(
        "> ", default="" if is_placeholder else suggested, placeholder=placeholder
    )
    jump_by_word = {jump.value: jump for jump in jumps}
    return jump_by_word.get(typed.strip().lower(), typed)
