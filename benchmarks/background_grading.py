"""Whether grading in the background slows live play (Linux only).

    python -m benchmarks.background_grading [--tables 200] [--rounds 3]

The tables of benchmarks/load play on a server with nothing to grade, and on one with a backlog that
it never gets through, in turn. The server and its grader share one core.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from statistics import median

import sqlalchemy as sa
import uvloop

from benchmarks.load.servers import Server, compile_engine, running_server
from benchmarks.load.steps import Crowd, Step
from euchre import Game, Rules, bots
from euchre.tables import commands, events, listing
from euchre.tables.fold import fold
from euchre.tables.identity import Player
from euchre.tables.options import TableOptions
from euchre.tables.storage.database import open_database
from euchre.tables.storage.log import Entry, Log
from euchre.tables.storage.notices import Notices
from euchre.tables.storage.schema import gradings

CHECKOUT = Path(__file__).resolve().parents[1]
BACKLOG = 200


def finished_log() -> list[events.Event]:
    """A game to 10, in which a person plays as `beginner` does."""
    options, bot = TableOptions(start=Game.start(Rules(), seed=1)), bots.load("beginner")
    log = commands.new_table(options, Player("ada", frozenset({"ada"})), "Ada", start=True)
    while (state := fold(log)).status != "over":
        if state.turn is None:
            log += commands.deal(state)
        else:
            action, is_bot = bot.choose(state.view(state.turn)), state.turn not in state.sitters
            log.append(events.Acted(int(state.turn), str(action), automatic=is_bot))
    return log


async def store(address: str, log: list[events.Event], copies: int) -> None:
    database, stored, listed = (
        open_database(address),
        list(map(events.encode, log)),
        listing.of(fold(log)),
    )
    logs = Log(database, Notices(database))
    await asyncio.gather(
        *(logs.append(Entry(f"{at:016x}", 1, stored, listed)) for at in range(copies))
    )
    await logs.close()
    database.close()


def count_graded(address: str) -> int:
    database = open_database(address)
    with database.engine.connect() as connection:
        graded = connection.scalar(sa.select(sa.func.count(gradings.c.deals)))
    database.close()
    return graded or 0


async def play(server: Server, options: argparse.Namespace) -> Step:
    async with Crowd([server], "strong", options.seconds) as crowd:
        return await crowd.step_to(options.tables)


def measure(log: list[events.Event], backlog: int, options: argparse.Namespace) -> Step:
    with tempfile.TemporaryDirectory(prefix="euchre-load-", dir="/var/tmp") as folder:
        address = f"{folder}/load.sqlite"
        asyncio.run(store(address, log, backlog))
        with running_server(CHECKOUT, address, options.server_cpu) as server:
            step = uvloop.run(play(server, options))
        waits = (f"{1000 * step.percentile(each):.1f}" for each in (50, 99))
        cells = (backlog, count_graded(address), f"{step.actions_a_second:.0f}", *waits)
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=20, help="measured in each run")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--server-cpu", type=int, default=0, help="the core for the server")
    options = parser.parse_args()
    compile_engine(CHECKOUT)
    log = finished_log()
    print(
        "| Games to grade | Graded | Actions/s | Median ms | p99 ms |", "|---:" * 5 + "|", sep="\n"
    )
    pairs = [[measure(log, each, options) for each in (0, BACKLOG)] for _ in range(options.rounds)]
    for name, share in (("median", 50), ("p99", 99)):
        ratio = median(busy.percentile(share) / idle.percentile(share) for idle, busy in pairs)
        print(f"With grading, the {name} wait is {ratio:.2f} times as long.")


if __name__ == "__main__":
    main()
