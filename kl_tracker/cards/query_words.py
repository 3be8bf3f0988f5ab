"""How the words of a query are parted, and compared with the words of a card."""

import re
import unicodedata

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, words_of

_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})

# In a query given as one argument, a term begins at a field, a minus or "not", and "or" stands alone.
_BETWEEN_TERMS = re.compile(r"(?<!:) (?:and )?(?=[-!]?[a-z_-]+:|-[a-z]|not )|(?<=^not) |(?<= not) ")
_OR = re.compile(r"(?:^| )(or|\|)(?: |$)")


def plain(text: str) -> str:
    """Folded text without its accents.

    >>> plain("Élan")
    'elan'
    """
    if text.isascii():
        return fold(text)
    letters = unicodedata.normalize("NFKD", fold(text)).translate(_UNDECOMPOSED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split_line(line: str) -> list[str]:
    """A query typed as one line, in which double quotes keep a value with a space together."""
    return words_of(fold(line))


def terms_of(argument: str) -> list[str]:
    """One argument is one term, unless a whole query was quoted as one. Double quotes stay."""
    if len(argument) > limits.TEXT_LENGTH:
        raise Malformed(f"A query has at most {limits.TEXT_LENGTH:,} characters. Shorten it.")
    text = plain(argument)
    if '"' in text:
        return split_line(text)
    return [term for part in _OR.split(text) for term in _BETWEEN_TERMS.split(part) if term]
