"""Draws the page's URL as a QR code."""

import segno

from kl_tracker.cli import screen


def draw_qr_code(url: str) -> None:
    segno.make(url, micro=False, error="l").terminal(
        compact=not screen.console().options.ascii_only, border=2
    )
