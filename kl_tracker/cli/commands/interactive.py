"""Defines the long-running commands: `play` (the prompt) and `serve` (the phone page)."""

from importlib.util import find_spec
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from kl_tracker.cli import screen
from kl_tracker.cli.session import tracker
from kl_tracker.errors import Refused

app = typer.Typer()


@app.command("play")
def play(ctx: typer.Context) -> None:
    """Open a prompt with short forms and completion."""
    from kl_tracker.cli.prompt import loop

    raise typer.Exit(loop.play(cast(TyperGroup, ctx.find_root().command)))


@app.command("serve")
def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = 8159,
    lan: Annotated[
        bool, typer.Option("--lan", help="Open it to your home network, behind a random token.")
    ] = False,
    revoke: Annotated[
        bool, typer.Option("--revoke", help="Unpair every phone. With --lan, then serve with a new code.")
    ] = False,
) -> None:
    """Serve a page for your phone."""
    if revoke:
        from kl_tracker.web.server.pairing import Pairing

        Pairing(tracker().home).revoke()
        screen.say("No phone is paired any more." + ("" if lan else " To pair one, run kl serve --lan."))
        if not lan:
            return
    if not all(map(find_spec, ("fastapi", "uvicorn", "jinja2", "segno", "ifaddr"))):
        raise Refused(
            "The page needs the extra [web]. Install it from your clone of kl-tracker: pip install '.[web]'"
        )
    from kl_tracker.web.server.listener import Server

    server = Server(tracker(), port, lan=lan)
    if server.pairing:
        server.pairing.on_revoked = lambda: _show_pairing_code(server.urls)
        _show_pairing_code(server.urls)
    else:
        print(f"Serving at {server.urls[0]}", flush=True)
        screen.say("Only this computer can open it; for a phone, add --lan. Ctrl-C stops it.", "dim")
    server.run()


def _show_pairing_code(urls: list[str]) -> None:
    from kl_tracker.cli.views.qr_code import draw_qr_code

    draw_qr_code(urls[0])
    screen.say(
        "Scan this with a phone on the same network. Whoever has the address can change your campaign."
    )
    for url in urls:
        print(f"Serving at {url}", flush=True)
    screen.say("A phone stays paired until you run kl serve --revoke. Ctrl-C stops the page.", "dim")
