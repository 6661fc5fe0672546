"""`euchre serve`"""

import gc
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from euchre import bots
from euchre.cli.commands.serve.external_bots import ExternalBots, open_external_bots
from euchre.cli.commands.serve.sharing import Sharing, find_cloudflared
from euchre.cli.commands.serve.tunnel import Tunnel
from euchre.cli.framework.database_option import DatabaseUrl, database_address
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.public_url_option import PublicUrl
from euchre.language import N_, Translator

HELP = N_("Serve the table for browsers.")
_OPEN_FILES = 10_240

Host = Annotated[
    str, typer.Option(help=N_("The address to listen on; 0.0.0.0 lets your network in."))
]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=N_("By default 8524, or the next port that is free.")),
]
Share = Annotated[
    bool, typer.Option("--share", help=N_("Get a link for friends anywhere, with cloudflared."))
]
Password = Annotated[
    str | None,
    typer.Option(
        metavar="TEXT",
        envvar="EUCHRE_PASSWORD",
        help=N_("A password that every visitor must give."),
    ),
]
OpenTables = Annotated[
    bool,
    typer.Option(
        "--open-tables",
        envvar="EUCHRE_OPEN_TABLES",
        help=N_("Let visitors find each other, with a move clock and ratings."),
    ),
]
Open = Annotated[bool, typer.Option("--open", help=N_("Open the table in your browser."))]


def command(
    t: Translator,
    host: Host = "127.0.0.1",
    port: Port = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    open_browser: Open = False,
    external_bots: ExternalBots = None,
    share: Share = False,
    password: Password = None,
    open_tables: OpenTables = False,
) -> None:
    from euchre.web.server import Server
    from euchre.web.site import Settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if share and public_url:
        raise CommandError(t("Choose either --share or --public-url."))
    cloudflared = find_cloudflared(t) if share else None
    settings = Settings(
        database_address(database),
        host.strip().strip("[]"),
        port,
        public_url,
        password=password,
        has_tunnel=share,
        open_tables=open_tables,
    )
    server = Server(settings)
    running = ExitStack()
    origins = server.site.origins

    def announce() -> None:
        print(t("Best Bower is at {url} (Ctrl-C stops it).", url=origins.own_url), flush=True)
        if (url := origins.friends_url()) not in (None, origins.own_url):
            print(t("Friends on your network can use {url}", url=url), flush=True)
        if cloudflared and origins.tunnel_port:
            print(t("Asking Cloudflare for a link ..."), flush=True)
            running.enter_context(
                Tunnel([cloudflared], origins.tunnel_port, Sharing(server.site, t))
            )
        # In threads, since a text browser does not return, and the engine is slow to load.
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[origins.own_url], daemon=True).start()
        threading.Thread(target=_wake_the_bots, daemon=True).start()

    with running, open_external_bots(external_bots or (), t) as invited:
        for name, bot in invited.items():
            server.site.hub.bot_pool.invite(name, bot)
        for stop_signal in _stop_signals():
            signal.signal(stop_signal, lambda *_: server.stop())
        _tune_process()
        server.run(announce)


def _stop_signals() -> list[signal.Signals]:
    """A closed terminal is one too, so that no tunnel is left open; but not under `nohup`."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        return [signal.SIGINT, signal.SIGTERM]
    return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def _tune_process() -> None:
    # A full collection stops every table, so skip what has been imported, and do one seldom.
    gc.freeze()
    gc.set_threshold(700, 2, 1500)
    # A commit needs the interpreter several times, and by default may wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        # Each browser is an open file, and the usual allowance is 256 or 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < _OPEN_FILES:
            wanted = min(hard, _OPEN_FILES) if hard > 0 else _OPEN_FILES
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _wake_the_bots() -> None:
    bots.load(bots.LEVELS[-1], wait=False)
