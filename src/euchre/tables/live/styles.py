"""`expert` gets to know the people at a table: it learns from each deal once that is over."""

import asyncio
import logging

from euchre import bots
from euchre.bots.warm_up import engine_is_ready
from euchre.engine.styles.impression import Impression, people
from euchre.engine.styles.tablemates import our_bot
from euchre.tables.errors import UnavailableError
from euchre.tables.state import TableState
from euchre.tables.storage import impressions
from euchre.tables.storage.database import Database

_LEARNING_LEVEL = "expert"

logger = logging.getLogger(__name__)


def adapts(state: TableState) -> bool:
    """Where others play the same deals, all must meet the same bots."""
    options = state.options
    is_learner = options.level == _LEARNING_LEVEL and options.rules.is_four_handed
    return is_learner and not options.purpose.seals_deals


class Styles:
    def __init__(self, database: Database, table_id: str, state: TableState) -> None:
        self._database, self._table_id = database, table_id
        # Earlier deals were learnt when they ended, and may since have been forgotten on request.
        self._deals_studied = len(state.finished_deals)
        self._impressions: dict[str, Impression] = {}

    async def keep_up(self, state: TableState) -> None:
        """Learn from the deals that have ended since the last call. A failure only loses those."""
        if not adapts(state) or self._deals_studied >= len(state.finished_deals):
            return
        if not await asyncio.to_thread(engine_is_ready):
            return
        first, self._deals_studied = self._deals_studied, len(state.finished_deals)
        self._impressions.clear()
        try:
            for seat in state.sitters:
                for index in state.own_deals(seat):
                    # Cards that were not shuffled here may have been known to the player.
                    if index >= first and state.shuffles[index] is not None:
                        await self._study(state, index, seat)
        except UnavailableError:
            logger.warning("A deal was not learnt from, since the database is out of reach.")

    async def tablemates(self, state: TableState, seat: int) -> bots.Tablemates | None:
        """What the bot in this seat is to think of the others."""
        if not adapts(state):
            return None
        others = [(seat + step) % 4 for step in (1, 2, 3)]
        return bots.Tablemates._make([await self._impression(state, each) for each in others])

    async def _impression(self, state: TableState, seat: int) -> Impression:
        if seat not in state.playing_seats:
            return our_bot()
        player = state.sitters[seat].player
        if player not in self._impressions:
            try:
                stored = await impressions.read(self._database, player)
            except UnavailableError:
                return people()
            self._impressions[player] = stored.impression
        return self._impressions[player]

    async def _study(self, state: TableState, index: int, seat: int) -> None:
        from euchre.bots.learning import learnt_from

        assert state.game is not None
        finished = bots.Finished(state.finished_deals[index], state.game.score_before(index))
        stored = await impressions.read(self._database, state.sitters[seat].player)
        if stored.last_deal != (deal := f"{self._table_id} {index}"):
            impression = await asyncio.to_thread(learnt_from, finished, seat, stored.impression)
            if impression is not stored.impression:
                await impressions.replace(self._database, stored, impression, deal)
