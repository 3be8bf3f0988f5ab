"""Defines the limits on input, all far above real use. docs/files.md lists them for players."""

HANDWRITTEN_FILE_BYTES = 1_000_000  # for any file but an export, such as a kingdom, a plan or a card
EXPORT_FILE_BYTES = 250_000_000
HANDWRITTEN_FILE_VALUES = 100_000  # keys and values in YAML or JSON
EXPORT_FILE_VALUES = 20_000_000
NESTING = 30  # levels of YAML or JSON
ALIASES = 100  # in a YAML file
CARD_NUMBER = 9_999
CARDS_AT_ONCE = 1_000  # in one command, answer or file
MARKS = 9_999  # on one stage of a card; also the limit of other counts
BOXES = 400  # checkboxes on one stage
STICKERS = 50  # stickers, or written numbers, on one stage
FAME = 1_000_000
NAME_LENGTH = 100
TEXT_LENGTH = 2_000
QUERY_TERMS = 50
COLUMNS = 100  # in a spreadsheet
