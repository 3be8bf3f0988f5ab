"""Lets a player pick a title: its first letters narrow the list, and a digit selects a row."""

import re
import shutil
import textwrap
from collections.abc import Collection

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from kl_tracker.campaigns.questions import OptionView, QuestionView
from kl_tracker.cards.query_words import plain
from kl_tracker.cli.questions.keys import Jump, keys_for

HOW_TO_PICK = (
    "Take a card, and type the first letter or two of its title. Then press the digit of its row.\n"
    "A card that is not listed goes by its number and letters, as in 59k. Enter alone ends the list."
)
_ROWS = 9  # one for each digit
_NUMBER_AND_LETTERS = re.compile(r"([0-9]*)([^0-9+=@*:,-]*)")


class TitlePicker:
    """Asks for the next card of a deck check. Text that matches no title is returned as typed."""

    def __init__(self, question: QuestionView, jumps: Collection[Jump]) -> None:
        self.question, self.jumps = question, jumps
        self.titles = [option for option in question["options"] if option["card"]]
        self.latest = next((option for option in question["options"] if not option["card"]), None)
        self.typed = self.problem = ""
        self.at: int | None = None  # the row that the arrow keys have reached
        self.may_end = not self.titles

    def run(self) -> str | Jump:
        """Returns the key of a title, the text that was typed, or where the player wants to go."""
        window = Window(FormattedTextControl(self._draw, show_cursor=False), dont_extend_height=True)
        application: Application[str | Jump] = Application(
            Layout(window), key_bindings=self._keys(), erase_when_done=True
        )
        return application.run()

    def fitting(self) -> list[OptionView]:
        """Returns the titles that start with the typed text, then those with a later word that does."""
        if not (parts := _NUMBER_AND_LETTERS.fullmatch(self.typed)) or not _letters(self.typed):
            return []
        number, letters = parts[1], _letters(parts[2])
        ranked = []
        for option in self.titles:
            words = option["title"].split()
            starts = [_letters("".join(words[at:])).startswith(letters) for at in range(len(words))]
            if any(starts) and number in ("", option["card"].partition(":")[2]):
                ranked.append((_letters(option["title"]) != letters, not starts[0], option))
        return [option for *_, option in sorted(ranked, key=lambda one: one[:2])]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        for name, jump in keys_for(self.jumps, with_left=True).items():
            keys.add(name)(lambda event, jump=jump: event.app.exit(result=jump))
        for name, by in (("up", -1), ("down", 1), ("tab", 1)):
            keys.add(name)(lambda event, by=by: self._move(by))

        @keys.add("c-c")
        @keys.add("c-d")
        def _quit(event: KeyPressEvent) -> None:
            event.app.exit(exception=KeyboardInterrupt())

        @keys.add("backspace")
        def _erase(event: KeyPressEvent) -> None:
            self._retype(self.typed[:-1])

        @keys.add("enter")
        def _accept(event: KeyPressEvent) -> None:
            if (answer := self._answer_on_enter()) is not None:
                event.app.exit(result=answer)

        @keys.add("<bracketed-paste>")
        @keys.add("<any>")
        def _type(event: KeyPressEvent) -> None:
            rows = dict(zip("123456789", self.fitting() if self._has_digit_keys() else (), strict=False))
            if event.data in rows:
                event.app.exit(result=rows[event.data]["key"])
            elif rows and event.data.isdigit():
                self.problem = f"There is no row {event.data}."
            elif self.latest and not self.typed and event.data == self.latest["key"]:
                event.app.exit(result=event.data)
            elif (text := " ".join(event.data.splitlines())).isprintable():
                self._retype(self.typed + text)

        return keys

    def _has_digit_keys(self) -> bool:
        return not self.typed[:1].isdigit()

    def _retype(self, text: str) -> None:
        self.typed, self.at, self.problem, self.may_end = text, None, "", not self.titles

    def _move(self, by: int) -> None:
        if rows := self.fitting()[:_ROWS]:
            self.at = ((self.at or 0) + by) % len(rows)

    def _answer_on_enter(self) -> str | None:
        """Returns the answer that Enter submits, or None if the player must do more.

        It never guesses between cards with the same title, and it takes a second Enter to end the list.
        """
        rows = self.fitting()
        if not self.typed and not self.may_end:
            self.may_end, self.problem = True, "Press Enter again if you have no more cards."
        elif not rows:
            return self.typed
        elif self.at is not None:
            return rows[self.at]["key"]
        elif rows[1:] and self.typed.isdigit():
            self.problem = "Add the first letter of its title."
        elif any(row["title"] == rows[0]["title"] for row in rows[1:]):
            way = "Press the digit of yours." if self._has_digit_keys() else "Pick yours with the arrow keys."
            self.problem = f"Several are called {rows[0]['title']}. {way}"
        else:
            return rows[0]["key"]
        return None

    def _draw(self) -> StyleAndTextTuples:
        columns, rows = shutil.get_terminal_size().columns, self.fitting()
        lines = [("bold", f"{' '.join(self.question['notes'])} Next card: {self.typed}")]
        for at, row in enumerate(rows[:_ROWS]):
            digit = at + 1 if self._has_digit_keys() else " "
            text = f"  {digit} {row['label']}  {row['detail']}".rstrip()
            lines.append(("reverse" if at == (self.at or 0) else "", text))
        if rows[_ROWS:]:
            lines.append(("ansibrightblack", f"  ... and {len(rows) - _ROWS} more: type another letter"))
        elif self.typed and not rows:
            lines.append(("", "  No title that is left fits. Enter takes it as typed."))
        hints = [f"+ if {self.latest['label']} has other stickers"] if self.latest else []
        hints += ["Left goes back"] if Jump.BACK in self.jumps else []
        lines += [("ansired", self.problem), ("ansibrightblack", ", ".join([*hints, "Ctrl-C quits"]))]
        *head, last = [(style, line) for style, text in lines for line in textwrap.wrap(text, columns - 1)]
        return [*((style, f"{line}\n") for style, line in head), last]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))
