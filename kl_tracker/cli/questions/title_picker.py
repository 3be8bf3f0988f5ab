"""Lets a player pick a card's title: its first letters narrow the list, and a digit selects a row.

It serves the deck check, in which the player goes through the real cards and names each one in turn.
"""

import re
import shutil
import textwrap
from collections.abc import Collection
from typing import cast

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from kl_tracker.campaigns.questions import OptionView, QuestionView
from kl_tracker.cards.query_words import letters_of
from kl_tracker.cli.questions.keys import Jump
from kl_tracker.cli.questions.pick_list import join_lines, run_picker

HOW_TO_PICK = (
    "Take a card, and type the first letter or two of its title. Then press the digit of its row.\n"
    "A card that is not listed goes by its number and letters, as in 59k. Enter alone ends the list."
)
_MAX_ROWS = 9  # one for each digit
# A card's number and the start of its title, as in 59k. Text with more notation, as in 59k+coin, is no match.
_NUMBER_AND_LETTERS = re.compile(r"([0-9]*)([^0-9+=@*:,-]*)")


class TitlePicker:
    """Asks for the next card of a deck check. Text that matches no title is returned as typed."""

    def __init__(self, question: QuestionView, jumps: Collection[Jump]) -> None:
        self.question, self.jumps = question, jumps
        self.cards = [option for option in question["options"] if option["card"]]
        # The one option without a card changes the stickers of the card that was given last.
        self.stickers_option = next((option for option in question["options"] if not option["card"]), None)
        self.typed = self.problem = ""
        self.cursor: int | None = None  # the row that the arrow keys have reached
        self.enter_ends_list = not self.cards  # while cards remain, it takes a second Enter

    def run(self) -> str | Jump:
        """Returns the key of the picked option, the text that was typed, or where the player wants to go."""
        return cast(str | Jump, run_picker(self._draw, self._key_bindings(), self.jumps))

    def matching_titles(self) -> list[OptionView]:
        """Returns the titles that match what is typed: exactly, then by their start, then by a later word."""
        match = _NUMBER_AND_LETTERS.fullmatch(self.typed)
        if not match or not letters_of(self.typed):
            return []
        number, letters = match[1], letters_of(match[2])

        def matches(option: OptionView) -> bool:
            words = option["title"].split()
            from_each_word = (letters_of("".join(words[start:])) for start in range(len(words)))
            has_the_number = number in ("", option["card"].partition(":")[2])
            return has_the_number and any(text.startswith(letters) for text in from_each_word)

        def rank(option: OptionView) -> tuple[bool, bool]:
            title = letters_of(option["title"])
            return title != letters, not title.startswith(letters)

        return sorted(filter(matches, self.cards), key=rank)

    def _key_bindings(self) -> KeyBindings:
        keys = KeyBindings()
        for name, step in (("up", -1), ("down", 1), ("tab", 1)):
            keys.add(name)(lambda event, step=step: self._move_cursor(step))
        keys.add("backspace")(lambda event: self._set_typed(self.typed[:-1]))
        keys.add("enter")(self._on_enter)
        keys.add("<any>")(self._on_text)
        keys.add("<bracketed-paste>")(self._on_text)
        return keys

    def _on_enter(self, event: KeyPressEvent) -> None:
        answer = self._answer_on_enter()
        if answer is not None:
            event.app.exit(result=answer)

    def _on_text(self, event: KeyPressEvent) -> None:
        rows = self.matching_titles() if self._digits_select_rows() else []
        row_by_digit = dict(zip("123456789", rows, strict=False))
        text = " ".join(event.data.splitlines())
        if event.data in row_by_digit:
            event.app.exit(result=row_by_digit[event.data]["key"])
        elif rows and event.data.isdigit():
            self.problem = f"There is no row {event.data}."
        elif self.stickers_option and not self.typed and event.data == self.stickers_option["key"]:
            event.app.exit(result=event.data)
        elif text.isprintable():
            self._set_typed(self.typed + text)

    def _digits_select_rows(self) -> bool:
        """Tells whether a digit selects a row. It does not while a card's number is being typed."""
        return not self.typed[:1].isdigit()

    def _set_typed(self, text: str) -> None:
        self.typed, self.cursor, self.problem = text, None, ""
        self.enter_ends_list = not self.cards

    def _move_cursor(self, step: int) -> None:
        if rows := self.matching_titles()[:_MAX_ROWS]:
            self.cursor = ((self.cursor or 0) + step) % len(rows)

    def _answer_on_enter(self) -> str | None:
        """Returns the answer that Enter submits, or None if the player must do more.

        It never guesses between cards with the same title, and it takes a second Enter to end the list.
        """
        rows = self.matching_titles()
        if not self.typed and not self.enter_ends_list:
            self.enter_ends_list, self.problem = True, "Press Enter again if you have no more cards."
        elif not rows:
            return self.typed  # if it is empty, it ends the list
        elif self.cursor is not None:
            return rows[self.cursor]["key"]
        elif len(rows) > 1 and self.typed.isdigit():
            self.problem = "Add the first letter of its title."
        elif any(row["title"] == rows[0]["title"] for row in rows[1:]):
            by_digit = self._digits_select_rows()
            advice = "Press the digit of yours." if by_digit else "Pick yours with the arrow keys."
            self.problem = f"Several are called {rows[0]['title']}. {advice}"
        else:
            return rows[0]["key"]
        return None

    def _draw(self) -> StyleAndTextTuples:
        columns, rows = shutil.get_terminal_size().columns, self.matching_titles()
        lines = [("bold", f"{' '.join(self.question['notes'])} Next card: {self.typed}")]
        for index, row in enumerate(rows[:_MAX_ROWS]):
            digit = index + 1 if self._digits_select_rows() else " "
            text = f"  {digit} {row['label']}  {row['detail']}".rstrip()
            lines.append(("reverse" if index == (self.cursor or 0) else "", text))
        if len(rows) > _MAX_ROWS:
            lines.append(("ansibrightblack", f"  ... and {len(rows) - _MAX_ROWS} more: type another letter"))
        elif self.typed and not rows:
            lines.append(("", "  No title that is left fits. Enter takes it as typed."))
        hints = [f"+ if {self.stickers_option['label']} has other stickers"] if self.stickers_option else []
        hints += ["Left goes back"] if Jump.BACK in self.jumps else []
        lines += [("ansired", self.problem), ("ansibrightblack", ", ".join([*hints, "Ctrl-C quits"]))]
        return join_lines(
            [(style, line) for style, text in lines for line in textwrap.wrap(text, columns - 1)]
        )
