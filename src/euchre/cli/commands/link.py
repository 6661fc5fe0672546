"""`euchre link`"""

import asyncio
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from euchre.cli.framework.database_option import DatabaseUrl, database_address
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.public_url_option import PublicUrl
from euchre.language import N_, Translator

if TYPE_CHECKING:
    from euchre.tables.storage.database import Database
    from euchre.tables.storage.players import KnownPlayer

HELP = N_("List this server's players, or give one of them a new personal link.")
_SHORT_ID = 8

Who = Annotated[
    str | None, typer.Argument(metavar="PLAYER", help=N_("A name, or a number from the list."))
]


def command(
    t: Translator, who: Who = None, database: DatabaseUrl = None, public_url: PublicUrl = None
) -> None:
    from euchre.tables.storage import players
    from euchre.tables.storage.database import open_database

    address = database_address(database).strip()
    if "://" not in address and "=" not in address and not Path(address).expanduser().exists():
        raise CommandError(t("There is no database at {path}.", path=address))
    opened = open_database(address)
    try:
        everybody = asyncio.run(players.everybody(opened))
        if who is None:
            _list(everybody, t)
        else:
            _give_link(opened, _find(everybody, who, t), _base(public_url), t)
    finally:
        opened.close()


def _list(known: list["KnownPlayer"], t: Translator) -> None:
    if not known:
        print(t("Nobody has played here yet."))
    for each in known:
        games = t.plural("{count} game", "{count} games", each.games)
        last = f"{datetime.fromtimestamp(each.last_played):%Y-%m-%d %H:%M}" if each.games else ""
        print(f"{each.id[:_SHORT_ID]}  {each.name or t('(no name)'):<20}  {games:>11}  {last}")


def _find(everybody: list["KnownPlayer"], who: str, t: Translator) -> "KnownPlayer":
    from euchre.tables.identity import name_key

    wanted = name_key(who)
    found = [each for each in everybody if wanted == each.id[: max(_SHORT_ID, len(wanted))]]
    found = found or [each for each in everybody if wanted and wanted == name_key(each.name)]
    if not found:
        raise CommandError(t("No player is called “{name}”. `euchre link` lists them.", name=who))
    if len(found) > 1:
        _list(found, t)
        raise CommandError(t("Several players have that name. Give the number instead."))
    return found[0]


def _base(public_url: str | None) -> str:
    from euchre.web.security import addresses
    from euchre.web.server import DEFAULT_PORT

    if public_url:
        return addresses.public_origin(public_url)
    return addresses.http_url(addresses.home_address() or "127.0.0.1", DEFAULT_PORT)


def _give_link(database: "Database", known: "KnownPlayer", base: str, t: Translator) -> None:
    import segno

    from euchre.tables.storage import devices, players
    from euchre.web.player.links import link_path

    async def make() -> str:
        player = await database.run(lambda connection: players.read(connection, known.id))
        return await devices.new_link(database, player, lasting=True)

    url = base + link_path(asyncio.run(make()))
    name = known.name or known.id[:_SHORT_ID]
    print(t("The new link of {name}, whose earlier links no longer work:", name=name))
    print(url)
    segno.make(url, micro=False).terminal(compact=True)
    print(t("At another address, they can paste it into the field for a code on the first page."))
