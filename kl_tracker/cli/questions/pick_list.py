"""Draws a list to pick from, with arrow keys, a filter and a running count against the limit."""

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
from kl_tracker.text import fold, listing

Preview = Callable[[tuple[str, ...]], str]  # describes the result of the keys picked so far
_MOST_ROWS = 10  # so that the card text above a long list stays on the screen
_WHOLE_LIST = 14  # a list that is only a little longer is shown whole


def _hot_keys(question: QuestionView) -> dict[str, str]:
    """Maps single keystrokes to option keys: their own letters, or digits for printings and equal numbers."""
    keys = [option["key"] for option in question["options"]]
    if all(len(key) == 1 for key in keys):
        return {key: key for key in keys}
    numbers = {key.partition(":")[2] for key in keys}
    if len(keys) < 10 and (question["name"] == "print" or (len(numbers) == 1 and "" not in numbers)):
        return {str(at): key for at, key in enumerate(keys, 1)}
    return {}


class PickList:
    """Asks a question that has options, and returns the key or the keys that are picked."""

    def __init__(
        self, question: QuestionView, jumps: Collection[Jump], preview: Preview | None = None
    ) -> None:
        self.preview = cache(preview) if preview else None
        self.question, self.jumps = question, jumps
        self.options: list[OptionView] = question["options"]
        self.many = question["kind"] == "many"
        suggested = question["suggested"] or []
        keys = [option["key"] for option in self.options]
        self.picked: list[str] = [
            key for key in keys if self.many and isinstance(suggested, list) and key in suggested
        ]
        self.at = keys.index(str(suggested)) if suggested in keys else 0
        self.typed = self.problem = ""
        self.has_cursor = not question["last"]  # a final confirmation starts with no row selected
        self.titles: list[str] = []  # the typed names of untracked cards
        self.key_of = {} if self.many else _hot_keys(question)  # maps a keystroke to an option's key
        self.hot_keys = bool(self.key_of)

    def run(self) -> str | list[str] | Jump:
        window = Window(FormattedTextControl(self._draw, show_cursor=False), dont_extend_height=True)
        application: Application[str | list[str] | Jump] = Application(
            Layout(window), key_bindings=self._keys(), erase_when_done=True
        )
        return application.run()

    @property
    def shown(self) -> list[OptionView]:
        """Returns the options that fit the filter, with a card of exactly that number first."""
        wanted = "" if self.hot_keys else fold(self.typed)
        found = [option for option in self.options if wanted in fold(f"{option['label']} {option['key']}")]
        return sorted(
            found,
            key=lambda option: wanted not in (option["key"], option["key"].partition(":")[2]) or not wanted,
        )

    @property
    def used(self) -> int:
        """Returns the total weight of everything picked so far."""
        picked = sum(option["weight"] for option in self.options if option["key"] in self.picked)
        return picked + len(self.titles)

    def _fits(self, option: OptionView) -> bool:
        return (
            not self.many
            or option["key"] in self.picked
            or self.used + option["weight"] <= self.question["most"]
        )

    def _toggle(self) -> None:
        if not self.shown:
            if self.question["takes_titles"] and self.used < self.question["most"]:
                self.titles.append(self.typed)
                self.typed = ""
            return
        option = self.shown[self.at]
        if option["key"] in self.picked:
            self.picked.remove(option["key"])
        elif self._fits(option):
            self.picked.append(option["key"])
        else:
            self.problem = "No room for that. Unpick another first."
        self.typed, self.at = "", self.options.index(option)

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        def move(by: int) -> None:
            self.at = (self.at + by) % max(1, len(self.shown)) if self.has_cursor else 0
            self.has_cursor = True

        for name, by in (("up", -1), ("down", 1), ("tab", 1), ("pageup", -8), ("pagedown", 8)):
            keys.add(name)(lambda event, by=by: move(by))

        @keys.add("c-c")
        @keys.add("c-d")
        def _quit(event: KeyPressEvent) -> None:
            event.app.exit(exception=KeyboardInterrupt())

        for name, jump in keys_for(self.jumps, with_left=True).items():
            keys.add(name)(lambda event, jump=jump: event.app.exit(result=jump))

        @keys.add("backspace")
        def _erase(event: KeyPressEvent) -> None:
            if not self.typed:
                self.titles = self.titles[:-1]
            self.typed, self.at = self.typed[:-1], 0

        @keys.add("enter")
        def _accept(event: KeyPressEvent) -> None:
            if self.typed in self.key_of:
                event.app.exit(result=self.key_of[self.typed])
            elif self.hot_keys and (self.typed or not self.has_cursor):
                self.typed, self.problem = "", f"Press {listing(self.key_of, 'or')}."
            elif not self.many:
                # Text that matches no option is returned as typed, so that the error can explain why.
                event.app.exit(result=self.shown[self.at]["key"] if self.shown else self.typed)
            elif self.typed:
                self._toggle()
            elif self.question["least"] <= self.used <= self.question["most"]:
                event.app.exit(result=[*self.picked, *self.titles])
            else:
                self.problem = (
                    f"Pick {'more' if self.used < self.question['least'] else 'fewer'}, with Space."
                )

        @keys.add("<any>")
        def _type(event: KeyPressEvent) -> None:
            self.problem = ""
            if self.many and event.data == " ":
                self._toggle()
            elif not self.typed and event.data.lower() in self.key_of and not event.data.isdigit():
                event.app.exit(result=self.key_of[event.data.lower()])
            elif event.data.isprintable():
                # After a stray key, the letters of a word must not count as choices.
                self.typed, self.at = self.typed + event.data, self.at if self.hot_keys else 0
                if self.typed in self.key_of:  # a digit waits for Enter, as it may begin a card's number
                    self.at = list(self.key_of).index(self.typed)

        return keys

    def _draw(self) -> StyleAndTextTuples:
        columns, rows = shutil.get_terminal_size()

        def wrapped(style: str, text: str) -> list[tuple[str, str]]:
            return [(style, line) for line in textwrap.wrap(text, columns - 1)]

        head = wrapped("bold", self.question["text"])
        head += [line for note in self.question["notes"] for line in wrapped("ansicyan", note)]
        foot = (
            wrapped("bold", self._count())
            + wrapped("ansicyan", self.preview(tuple(self.picked)) if self.preview else "")
            + wrapped("ansired", self.problem)
            + wrapped("ansibrightblack", self._help())
        )
        shown, free = self.shown, rows - len(head) - len(foot) - 2
        room = (
            len(shown)
            if len(shown) <= min(free, _WHOLE_LIST)
            else max(3, min(free, max(_MOST_ROWS, rows // 3)))
        )
        first = max(0, min(self.at - room // 2, len(shown) - room))
        width = min(
            max((len(one["label"]) for one in self.options if one["detail"]), default=0), columns // 2
        )
        body = []
        for at, option in list(enumerate(shown))[first : first + room]:
            box = f"{list(self.key_of)[at]} " if self.hot_keys else ""
            if self.many:
                box = f"[{'x' if option['key'] in self.picked else ' '}] "
            is_at = at == self.at and self.has_cursor
            style = "reverse" if is_at else "" if self._fits(option) else "ansibrightblack"
            text = f"{'>' if is_at else ' '} {box}{option['label']:{width}}  {option['detail']}".rstrip()
            lines = (
                textwrap.wrap(text, columns - 1, subsequent_indent="    ")
                if len(shown) * 3 <= rows - len(head) - len(foot)
                else [text[: columns - 1]]
            )
            body += [(style, line) for line in lines]
        if not shown:
            untracked = ("", "  Enter takes that as a card that is not tracked.")
            body.append(untracked if self.question["takes_titles"] else ("ansired", "  No choice fits that."))
        body += [("", f"  [x] {title}") for title in self.titles]
        if len(shown) > room:
            body.append(("ansibrightblack", f"  ... {first} above, {len(shown) - first - room} below"))
        return [*((style, f"{line}\n") for style, line in [*head, *body, *foot[:-1]]), foot[-1]]

    def _count(self) -> str:
        most = self.question["most"]
        if (
            self.many and (most >= limits.CARDS_AT_ONCE or self.preview) and not self.typed
        ):  # there is no limit
            return f"{self.used} picked."
        count = (
            f"{self.used} of {most} {self.question['unit']}, {most - self.used} left." if self.many else ""
        )
        return (
            f"{count} {'Typed' if self.hot_keys else 'Filter'}: {self.typed}".strip() if self.typed else count
        )

    def _help(self) -> str:
        if any(key.isdigit() for key in self.key_of):
            keys = ["A number, then Enter"]
        elif self.hot_keys:
            keys = ["Press a key, or Enter" if self.has_cursor else "Press a key"]
        else:
            keys = ["Space picks, Enter goes on" if self.many else "Enter picks", "typing filters"]
        if Jump.BACK in self.jumps:
            keys.append("Left goes back, Ctrl-L lists your answers")
        if Jump.CHECK in self.jumps:
            keys.append("Ctrl-K checks your cards first")
        return ", ".join([*keys, "Ctrl-C quits"])
