"""Asks a question that has options, as a list with arrow keys, a filter and a running count.

Where several options can be picked, each has a weight (a card may take two seats, for example), and the
weights must add up to between the question's `least` and `most`.
"""

import shutil
import textwrap
from collections.abc import Callable, Collection
from functools import cache

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from kl_tracker import limits
from kl_tracker.campaigns.questions import OptionView, QuestionView
from kl_tracker.cli.questions.keys import Jump, keys_for
from kl_tracker.text import fold, list_words

Preview = Callable[[tuple[str, ...]], str]  # describes the result of the keys picked so far
_Line = tuple[str, str]  # a style and a text
_SCROLLED_ROWS = 10  # of a long list; so few that the card text above it stays on the screen
_MAX_UNSCROLLED_ROWS = 14  # a list that is only a little longer is shown whole


def run_picker(
    draw: Callable[[], StyleAndTextTuples], keys: KeyBindings, jumps: Collection[Jump]
) -> str | list[str] | Jump:
    """Shows a list until a key gives an answer. It adds the keys that jump and those that quit."""
    for name, jump in keys_for(jumps, with_left=True).items():
        keys.add(name)(lambda event, jump=jump: event.app.exit(result=jump))
    for name in ("c-c", "c-d"):
        keys.add(name)(lambda event: event.app.exit(exception=KeyboardInterrupt()))
    window = Window(FormattedTextControl(draw, show_cursor=False), dont_extend_height=True)
    return Application[str | list[str] | Jump](Layout(window), key_bindings=keys, erase_when_done=True).run()


def join_lines(lines: list[_Line]) -> StyleAndTextTuples:
    return [*((style, f"{text}\n") for style, text in lines[:-1]), lines[-1]]


def _hot_keys(question: QuestionView) -> dict[str, str]:
    """Maps single keystrokes to the keys of the options that they pick. It is empty if typing is to filter.

    Options with one-character keys use those. Printings, and cards of different sets that share a number,
    are numbered from 1.
    """
    keys = [option["key"] for option in question["options"]]
    if all(len(key) == 1 for key in keys):
        return {key: key for key in keys}
    card_numbers = {key.partition(":")[2] for key in keys}
    share_a_number = len(card_numbers) == 1 and "" not in card_numbers
    if len(keys) < 10 and (question["name"] == "print" or share_a_number):
        return {str(digit): key for digit, key in enumerate(keys, 1)}
    return {}


class PickList:
    """Returns the `key` of each option that is picked: its id in the question, not a keystroke."""

    def __init__(
        self, question: QuestionView, jumps: Collection[Jump], preview: Preview | None = None
    ) -> None:
        self.preview = cache(preview) if preview else None
        self.question, self.jumps = question, jumps
        self.options: list[OptionView] = question["options"]
        self.picks_many = question["kind"] == "many"
        suggested = question["suggested"] or []
        keys = [option["key"] for option in self.options]
        self.picked: list[str] = []
        if self.picks_many and isinstance(suggested, list):
            self.picked = [key for key in keys if key in suggested]
        self.untracked_titles: list[str] = []  # picked by typing, since the saved game lacks these cards
        self.cursor = keys.index(str(suggested)) if suggested in keys else 0
        self.has_cursor = not question["last"]  # a final confirmation starts with no row selected
        self.typed = self.problem = ""
        self.hot_keys = {} if self.picks_many else _hot_keys(question)

    def run(self) -> str | list[str] | Jump:
        return run_picker(self._draw, self._key_bindings(), self.jumps)

    @property
    def matching(self) -> list[OptionView]:
        """Returns the options that match the typed filter, with a card of exactly that number first."""
        wanted = "" if self.hot_keys else fold(self.typed)
        if not wanted:
            return self.options
        found = [option for option in self.options if wanted in fold(f"{option['label']} {option['key']}")]
        return sorted(
            found, key=lambda option: wanted not in (option["key"], option["key"].partition(":")[2])
        )

    @property
    def picked_weight(self) -> int:
        weight = sum(option["weight"] for option in self.options if option["key"] in self.picked)
        return weight + len(self.untracked_titles)

    def _has_room_for(self, option: OptionView) -> bool:
        return (
            not self.picks_many
            or option["key"] in self.picked
            or self.picked_weight + option["weight"] <= self.question["most"]
        )

    def _key_bindings(self) -> KeyBindings:
        keys = KeyBindings()
        for name, rows in (("up", -1), ("down", 1), ("tab", 1), ("pageup", -8), ("pagedown", 8)):
            keys.add(name)(lambda event, rows=rows: self._move_cursor(rows))
        keys.add("backspace")(self._on_backspace)
        keys.add("enter")(self._on_enter)
        keys.add("<any>")(self._on_character)
        return keys

    def _move_cursor(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % max(1, len(self.matching)) if self.has_cursor else 0
        self.has_cursor = True

    def _on_backspace(self, event: KeyPressEvent) -> None:
        if not self.typed:
            self.untracked_titles = self.untracked_titles[:-1]
        self.typed, self.cursor = self.typed[:-1], 0

    def _on_enter(self, event: KeyPressEvent) -> None:
        if self.typed in self.hot_keys:
            event.app.exit(result=self.hot_keys[self.typed])
        elif self.hot_keys and (self.typed or not self.has_cursor):
            self.typed, self.problem = "", f"Press {list_words(self.hot_keys, 'or')}."
        elif not self.picks_many:
            # Text that matches no option is returned as typed, so that the error can explain why.
            event.app.exit(result=self.matching[self.cursor]["key"] if self.matching else self.typed)
        elif self.typed:
            self._toggle()
        elif self.picked_weight < self.question["least"]:
            self.problem = "Pick more, with Space."
        elif self.picked_weight > self.question["most"]:
            self.problem = "Pick fewer, with Space."
        else:
            event.app.exit(result=[*self.picked, *self.untracked_titles])

    def _on_character(self, event: KeyPressEvent) -> None:
        self.problem, character = "", event.data
        if self.picks_many and character == " ":
            self._toggle()
        # A letter picks at once only if it is typed first, so that the letters of a stray word pick nothing.
        elif not self.typed and character.lower() in self.hot_keys and not character.isdigit():
            event.app.exit(result=self.hot_keys[character.lower()])
        elif character.isprintable():
            self.typed += character
            if not self.hot_keys:
                self.cursor = 0
            elif self.typed in self.hot_keys:  # a digit waits for Enter, as it may begin a card's number
                self.cursor = list(self.hot_keys).index(self.typed)

    def _toggle(self) -> None:
        """Picks or unpicks the option at the cursor. Text that matches none may name an untracked card."""
        if not self.matching:
            if self.question["takes_titles"] and self.picked_weight < self.question["most"]:
                self.untracked_titles.append(self.typed)
                self.typed = ""
            return
        option = self.matching[self.cursor]
        if option["key"] in self.picked:
            self.picked.remove(option["key"])
        elif self._has_room_for(option):
            self.picked.append(option["key"])
        else:
            self.problem = "No room for that. Unpick another first."
        self.typed, self.cursor = "", self.options.index(option)

    def _draw(self) -> StyleAndTextTuples:
        columns, screen_height = shutil.get_terminal_size()

        def wrapped(style: str, text: str) -> list[_Line]:
            return [(style, line) for line in textwrap.wrap(text, columns - 1)]

        head = wrapped("bold", self.question["text"])
        head += [line for note in self.question["notes"] for line in wrapped("ansicyan", note)]
        foot = (
            wrapped("bold", self._status())
            + wrapped("ansicyan", self.preview(tuple(self.picked)) if self.preview else "")
            + wrapped("ansired", self.problem)
            + wrapped("ansibrightblack", self._help())
        )
        body = self._option_lines(columns, screen_height, free_lines=screen_height - len(head) - len(foot))
        return join_lines([*head, *body, *foot])

    def _option_lines(self, columns: int, screen_height: int, free_lines: int) -> list[_Line]:
        """Returns the lines of the matching options, scrolled so that the cursor is near their middle."""
        options = self.matching
        row_count = _rows_to_show(len(options), screen_height, free_lines)
        first = max(0, min(self.cursor - row_count // 2, len(options) - row_count))
        widest_label = max((len(option["label"]) for option in self.options if option["detail"]), default=0)
        label_width = min(widest_label, columns // 2)
        has_room_to_wrap = len(options) * 3 <= free_lines  # an option may wrap to three lines
        lines = []
        for index, option in enumerate(options[first : first + row_count], first):
            style, text = self._option_row(index, option, label_width)
            if has_room_to_wrap:
                parts = textwrap.wrap(text, columns - 1, subsequent_indent="    ")
                lines += [(style, part) for part in parts]
            else:
                lines.append((style, text[: columns - 1]))
        if not options and self.question["takes_titles"]:
            lines.append(("", "  Enter takes that as a card that is not tracked."))
        elif not options:
            lines.append(("ansired", "  No choice fits that."))
        lines += [("", f"  [x] {title}") for title in self.untracked_titles]
        if len(options) > row_count:
            below = len(options) - first - row_count
            lines.append(("ansibrightblack", f"  ... {first} above, {below} below"))
        return lines

    def _option_row(self, index: int, option: OptionView, label_width: int) -> _Line:
        if self.picks_many:
            marker = "[x] " if option["key"] in self.picked else "[ ] "
        else:
            marker = f"{list(self.hot_keys)[index]} " if self.hot_keys else ""
        text = f"{marker}{option['label']:{label_width}}  {option['detail']}"
        if self.has_cursor and index == self.cursor:
            return "reverse", f"> {text}".rstrip()
        return "" if self._has_room_for(option) else "ansibrightblack", f"  {text}".rstrip()

    def _status(self) -> str:
        """Returns the line that says how much is picked, and what has been typed."""
        weight, limit = self.picked_weight, self.question["most"]
        is_unlimited = limit >= limits.CARDS_AT_ONCE or self.preview is not None
        if self.picks_many and is_unlimited and not self.typed:
            return f"{weight} picked."
        unit = self.question["unit"]
        count = f"{weight} of {limit} {unit}, {limit - weight} left." if self.picks_many else ""
        if not self.typed:
            return count
        return f"{count} {'Typed' if self.hot_keys else 'Filter'}: {self.typed}".strip()

    def _help(self) -> str:
        if any(key.isdigit() for key in self.hot_keys):
            hints = ["A number, then Enter"]
        elif self.hot_keys:
            hints = ["Press a key, or Enter" if self.has_cursor else "Press a key"]
        else:
            hints = ["Space picks, Enter goes on" if self.picks_many else "Enter picks", "typing filters"]
        if Jump.BACK in self.jumps:
            hints.append("Left goes back, Ctrl-L lists your answers")
        if Jump.CHECK in self.jumps:
            hints.append("Ctrl-K checks your cards first")
        return ", ".join([*hints, "Ctrl-C quits"])


def _rows_to_show(option_count: int, screen_height: int, free_lines: int) -> int:
    room = free_lines - 2  # a margin, which includes the line that counts the rows above and below
    if option_count <= min(room, _MAX_UNSCROLLED_ROWS):
        return option_count
    return max(3, min(room, max(_SCROLLED_ROWS, screen_height // 3)))
