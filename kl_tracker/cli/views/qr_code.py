"""The page's address, for a phone's camera."""

from kl_tracker.cli import screen


def draw_qr_code(url: str) -> None:
    import segno

    segno.make(url, micro=False, error="l").terminal(
        compact=not screen.console().options.ascii_only, border=2
    )
