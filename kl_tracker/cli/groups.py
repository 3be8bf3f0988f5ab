"""The commands that run both from the shell and inside the prompt, under their headings in the help."""

from kl_tracker.cli.commands import (
    advice,
    backups,
    campaigns,
    card_159,
    card_moves,
    exchange,
    expansions,
    history,
    lookups,
    marking_moves,
    own_cards,
    procedures,
    repair,
    standing,
)

GROUPS = {
    "Where you stand": (standing.app, advice.app, history.app),
    "Guided": (procedures.app, card_159.app, expansions.app),
    "Moving cards": (card_moves.app, repair.app),
    "Writing on cards": (marking_moves.app, own_cards.app),
    "Looking up": (lookups.app,),
    "Campaigns": (campaigns.app,),
    "Files and safety": (exchange.app, backups.app),
}
