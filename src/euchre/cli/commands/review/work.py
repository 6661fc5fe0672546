"""The work of `euchre review`: grading games, and playing on from one."""

import secrets
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor

from euchre import bots, coach
from euchre.cli.commands.review.selection import Origin
from euchre.cli.display.output import progress
from euchre.cli.framework.errors import CommandError
from euchre.cli.terminal.saves import SavedGame, SaveFile, new_save_path
from euchre.cli.terminal.screen import Screen
from euchre.cli.terminal.session import Session
from euchre.language import Translator
from euchre.records import RecordedGame
from euchre.rules import Seat

_BOT_DELAY_SECONDS = 0.7
# So that no worker waits for the last decision of a game before it starts on the next.
_GAMES_UNDER_WAY = 8


def review_games(
    games: Mapping[Origin, RecordedGame],
    seats: Mapping[Origin, tuple[Seat, ...]],
    executor: Executor,
    t: Translator,
    tempers: coach.Tempers,
) -> dict[Origin, coach.Review]:
    """A review of each game in `seats` that has a deal to review."""
    readable = [origin for origin in seats if any(deal.positions for deal in games[origin].deals)]
    under_way: deque[tuple[Origin, Iterator[coach.DealReview]]] = deque()
    waiting, reviews = deque(readable or seats), {}
    with progress(t("Reviewing"), len(readable)) as advance:

        def advance_by_decision(_: int, total: int) -> None:
            advance(1 / total)

        while waiting or under_way:
            while waiting and len(under_way) < _GAMES_UNDER_WAY:
                origin = waiting.popleft()
                deals = coach.review_deals(
                    games[origin],
                    seats[origin],
                    executor=executor,
                    progress=advance_by_decision,
                    tempers=tempers,
                )
                under_way.append((origin, deals))
            origin, deals = under_way.popleft()
            reviews[origin] = coach.Review(tuple(deals), games[origin].players, games[origin].title)
    return reviews


def play_on(game: RecordedGame, index: int, number: int, t: Translator) -> None:
    """Take the seat that made action `number` of a deal, and play from just before it."""
    deal = coach.review_deal(game, index, seats=())
    moves = deal.record.moves
    if not 1 <= number <= len(moves):
        raise CommandError(
            t("There is no action {number}: the deal has {count}.", number=number, count=len(moves))
        )
    start = deal.game_at(number - 1)
    if start is None:
        raise CommandError(t("This deal cannot be played on from there."))
    if not deal.record.is_complete:
        print(t("Cards that the record lacks have been dealt at random."))
    saved = SavedGame(start, (moves[number - 1].seat,), bots.DEFAULT_LEVEL, secrets.randbits(48))
    Session(saved, SaveFile(new_save_path()), Screen(_BOT_DELAY_SECONDS), t).run()
