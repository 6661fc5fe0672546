"""Finished games for a server to find, with an error that any weights would mark."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from euchre import Deal, Game, Rules, Seat, records
from euchre.tables import commands, events, listing
from euchre.tables.fold import fold
from euchre.tables.options import TableOptions
from euchre.tables.storage.database import open_database
from euchre.tables.storage.log import Entry, Log
from euchre.tables.storage.notices import Notices
from tests.coach.positions import play_out
from tests.tables.building import player
from tests.web.study.asking import ask

HANDS = ["9c Tc Qc Kc Ac", "9d Td Qd Kd Ad", "Jh Jd Ah Kh Qh", "9s Ts Qs Ks As"]
HABIT = "You go alone too seldom"


def run(work):
    """In a thread, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def laydown(upcard="9h", rules=None):
    """South is first to speak, with the five highest hearts."""
    kitty = [upcard, *(card for card in ("9h", "Th", "Jc", "Js") if card != upcard)]
    return Deal.from_cards(HANDS, kitty, dealer=Seat.EAST, rules=rules or Rules())


def wasted_loners(*orders):
    """A match of one deal a game, in each of which South takes a partner along for nothing."""
    deals = (play_out(laydown(upcard).after("order")) for upcard in ("9h", "Th"))
    games = (
        records.from_deal(deal, players=names).games[0]
        for deal, names in zip(deals, orders, strict=False)
    )
    return records.write(records.Record(tuple(games))).encode()


def add_finished_table(address, table_id, player_id, upcard="9h", **options):
    """The same error at a table, in a game of one deal."""
    deal = laydown(upcard, Rules(target_score=None, num_deals=1))
    table = TableOptions(deal.rules, "beginner", start=Game.from_deal(deal), **options)
    log = commands.new_table(table, player(player_id), "Ada", start=True)
    for seat, action in play_out(deal.after("order")).history:
        log.append(events.Acted(int(seat), str(action), automatic=seat is not Seat.SOUTH))
    entry = Entry(table_id, 1, list(map(events.encode, log)), listing.of(fold(log)))
    database = open_database(str(address))
    run(Log(database, Notices(database)).append(entry))
    database.close()


def report_of(person, query=""):
    return ask(person, f"/progress/report{query}").json()["html"]


def deals_counted(html):
    found = re.search(r"in my latest (\d*) ?deal", html)
    return int(found[1] or 1) if found else 0
