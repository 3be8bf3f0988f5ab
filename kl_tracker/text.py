"""Parses words and numbers as people type them, and formats plurals and lists in English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from kl_tracker import limits
from kl_tracker.errors import Ambiguous, Malformed

_TO_ASCII_PUNCTUATION = str.maketrans(
    {**dict.fromkeys("‘’ʼ`´", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑‒–—−", "-")}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f")  # invisible marks, which are dropped
)
# Control characters, line and direction marks, lone surrogates and the two non-characters.
_CONTROL_CHARACTERS = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
TOKEN_BREAKER = "\u2060"  # the invisible character with which `escape_tokens` breaks up `[[`
_YES_NO_SPELLINGS = {True: {"true", "yes", "y", "on", "1", "x"}, False: {"false", "no", "n", "off", "0", ""}}


def fold(text: str) -> str:
    """Prepares text for comparing, with lower case, straight quotes, plain dashes and single spaces.

    >>> fold("  Nin’Gari ")
    "nin'gari"
    """
    if text.isascii() and "`" not in text:
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", text.translate(_TO_ASCII_PUNCTUATION)).casefold().split())


def split_words(line: str) -> list[str]:
    """Splits a line at its spaces, except between double quotes. The quotes stay."""
    # Runs of anything but spaces, in which a quoted part, closed or not, may hold spaces.
    return re.findall(r'(?:[^\s"]|"[^"]*"?)+', line)


def capital(text: str) -> str:
    """Returns the text with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """Replaces the control characters that could steer a terminal with spaces."""
    return text if text.isprintable() else _CONTROL_CHARACTERS.sub(" ", text)


def escape_tokens(text: str) -> str:
    """Escapes a player's text so that it cannot be read as a card token, such as `[[dl:83/2]]`.

    It puts an invisible character between the brackets, which the spoiler filter takes out again.
    """
    return re.sub(r"\[(?=\[)", f"[{TOKEN_BREAKER}", text)


def quoted(value: object) -> str:
    """Quotes a piece of input, and shortens it to fit a message."""
    text = escape_tokens(printable(str(value)))
    return f'"{text[:40]}..."' if len(text) > 43 else f'"{text}"'


def clean(text: str, what: str, longest: int = limits.TEXT_LENGTH) -> str:
    """Strips control characters and outer spaces from a name or a note, and refuses one that is too long."""
    if len(text) > longest:
        raise Malformed(f"The {what} has {len(text):,} characters. Shorten it to {longest:,}.")
    return printable(text).strip()


def expand_scientific(text: str) -> str:
    """Spells out a whole number that a spreadsheet wrote in scientific notation. Other text stays.

    >>> expand_scientific("1.21E+02"), expand_scientific("1.5E+00")
    ('121', '1.5E+00')
    """
    if not re.fullmatch(r"-?[0-9](?:[.,][0-9]{1,15})?[eE]\+0[0-9]", text):
        return text
    number = float(text.replace(",", "."))
    return str(int(number)) if number.is_integer() else text


def whole_number(value: object, what: str, least: int = 0, most: int = limits.FAME) -> int:
    """Parses a whole number within bounds. `what` names the value in the error message.

    `012` is twelve, and so is a spreadsheet's `12.0`.
    """
    text = expand_scientific(fold(str(value)))
    # Groups of three digits after the first, as in 1,212 or 1 212.
    if re.fullmatch(r"-?[1-9][0-9]{0,2}([, ][0-9]{3})+", text):
        text = re.sub("[, ]", "", text)
    # A whole number, which a spreadsheet may have given one or two zero decimals.
    match = re.fullmatch(r"([+-]?[0-9]{1,12})(?:[.,]0{1,2})?", text)
    if not match or not least <= int(match[1]) <= most:
        raise Malformed(f"Give {what} as a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return int(match[1])


def whole_numbers(text: str, what: str, least: int = 0, *, thousands: str = ",") -> list[int]:
    """Parses a list of whole numbers.

    It refuses text such as `1,212`, which could be one number or two. `thousands` holds the separators that
    are ambiguous in that way.
    """
    if ambiguous := re.search(rf"([0-9]+)[{thousands}]([0-9]{{3}})\b", fold(text)):
        as_one, as_two = ambiguous[1] + ambiguous[2], f"{ambiguous[1]}; {ambiguous[2]}"
        raise Ambiguous(
            f"{quoted(ambiguous[0])} could be one number or two. Write {quoted(as_one)} or {quoted(as_two)}."
        )
    return [whole_number(word, what, least) for word in re.split("[ ,;+]+", fold(text)) if word]


def number_ranges(texts: Iterable[str], what: str, most: int) -> list[int]:
    """Expands texts such as `4` and `1-3` into the numbers that they cover."""
    numbers: list[int] = []
    for text in texts:
        if fold(text).endswith("-"):
            raise Malformed(f"The range {quoted(text)} has no end. Write it without spaces, as in 3-5.")
        ends = [whole_number(end, what, 1, most) for end in fold(text).split("-", 1)]
        numbers += range(min(ends), max(ends) + 1)
    return numbers


def singulars(word: str) -> list[str]:
    """Returns a word, and then each word of which it may be the plural.

    >>> "enemy" in singulars("enemies") and "person" in singulars("people")
    True
    """
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("people", "person"))
    return [word, *(word.removesuffix(many) + one for many, one in endings if word.endswith(many))]


def yes_or_no(value: object, what: str) -> bool:
    """Parses a yes or a no. `what` names the value in the error message."""
    for meaning, spellings in _YES_NO_SPELLINGS.items():
        if fold(str(value)) in spellings:
            return meaning
    raise Malformed(f"Give {what} as yes or no, not {quoted(value)}.")


def suggestion(word: str, known: Iterable[str], *, list_all: bool = True, likeness: float = 0.6) -> str:
    """Returns a sentence, with a leading space, that suggests the closest known word or lists them all."""
    by_folded = {fold(name): name for name in known}
    if close := get_close_matches(fold(word)[: limits.NAME_LENGTH], by_folded, n=1, cutoff=likeness):
        return f" Did you mean {by_folded[close[0]]}?"
    return f" Use one of: {', '.join(by_folded.values())}." if list_all and by_folded else ""


def plural(count: int, noun: str, irregular_plural: str = "") -> str:
    """Formats a count with its noun, such as `2 cards`."""
    return f"{count} {noun if abs(count) == 1 else irregular_plural or noun + 's'}"


def list_words(words: Iterable[str], conjunction: str = "and") -> str:
    """Joins words as in `a, b and c`."""
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {final}" if others else final


def format_amounts(counts: Mapping[Any, int]) -> str:
    """Puts resources or cards into words, such as `2 wood, 1 coin`."""
    countable = {"coin", "sword", "person", "land", "building", "tool"}
    return ", ".join(
        plural(n, name) if name in countable else f"{n} {name}" for name, n in counts.items() if n
    )
