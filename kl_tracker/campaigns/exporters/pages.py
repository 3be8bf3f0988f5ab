"""Sets up Jinja for the pages that are written as files: the story and the printed sheet."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from kl_tracker.text import list_words, plural

TEMPLATES = Environment(
    loader=PackageLoader("kl_tracker.campaigns.exporters"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
TEMPLATES.filters |= {
    "plural": plural,
    "listing": list_words,
    "grouped": "{:,}".format,
    "signed": "{:+,}".format,
}
