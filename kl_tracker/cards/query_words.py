"""Splits a query into its terms, and puts texts into the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, split_words

_LETTERS_WITHOUT_DECOMPOSITION = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})

# In a query given as one argument, a term begins at a field, a minus or "not", and "or" stands alone.
_BETWEEN_TERMS = re.compile(r"(?<!:) (?:and )?(?=[-!]?[a-z_-]+:|-[a-z]|not )|(?<=^not) |(?<= not) ")
_OR = re.compile(r"(?:^| )(or|\|)(?: |$)")


def fold_accents(text: str) -> str:
    """Returns a text in lower case and without its accents.

    >>> fold_accents("Élan")
    'elan'
    """
    if text.isascii():
        return fold(text)
    letters = unicodedata.normalize("NFKD", fold(text)).translate(_LETTERS_WITHOUT_DECOMPOSITION)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=limits.CARD_NUMBER)
def letters_of(title: str) -> str:
    """Returns the letters and digits of a title alone, without accents."""
    return "".join(filter(str.isalnum, fold_accents(title)))


def split_line(line: str) -> list[str]:
    """Splits a query that was typed as one line. Double quotes keep a value with a space together."""
    return split_words(fold(line))


def terms_of(argument: str) -> list[str]:
    """Splits a command-line argument into terms, and keeps its double quotes.

    An argument is one term, unless the player quoted a whole query.
    """
    if len(argument) > limits.TEXT_LENGTH:
        raise Malformed(f"A query has at most {limits.TEXT_LENGTH:,} characters. Shorten it.")
    text = fold_accents(argument)
    if '"' in text:
        return split_line(text)
    return [term for part in _OR.split(text) for term in _BETWEEN_TERMS.split(part) if term]
