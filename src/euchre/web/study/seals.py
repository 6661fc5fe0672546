"""Deals that are played at several tables are sealed: no page studies them while that goes on.

The daily's open for a player who has finished them, and a duplicate's when every table has.
"""

import time

from euchre.clubs.core.errors import NoSuchClubError, UnreadableClubError
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.online import duplicate
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.tables.purposes import Duplicate, Purpose
from euchre.web.site import Site


class SealedError(RefusedError):
    @classmethod
    def daily(cls) -> "SealedError":
        return cls(
            "forbidden",
            N_("That is a deal of the daily duplicate. It opens when you have played all eight."),
        )

    @classmethod
    def duplicate(cls) -> "SealedError":
        return cls("forbidden", N_("These deals open when every table has played them."))


async def is_sealed(site: Site, purpose: Purpose, status: str) -> bool:
    """Whether the deals of a table with this purpose and status are sealed."""
    if not isinstance(purpose, Duplicate) or status != "over":
        return purpose.seals_deals and status != "over"
    try:
        night = (await site.clubs.open(NIGHT, purpose.night_id)).state
    except NoSuchClubError:  # A night cannot be deleted while its tables play.
        return False
    except UnreadableClubError:
        return True
    return duplicate.is_sealed(night, purpose.round)


async def refuse_if_sealed(site: Site, purpose: Purpose, status: str) -> None:
    if await is_sealed(site, purpose, status):
        raise SealedError.duplicate() if isinstance(purpose, Duplicate) else SealedError.daily()


async def refuse_during_duplicate(site: Site, player: Player) -> None:
    """The coach is closed to a duplicate's players for the round, whatever cards they ask about.

    To refuse only the round's own hands would let them be found by guessing.
    """
    for listed in await site.clubs.listed(NIGHT, member=player.ids, due_before=time.time()):
        try:
            night = (await site.clubs.open(NIGHT, listed.id)).state
        except (NoSuchClubError, UnreadableClubError):
            continue
        person = night.person_of(player)
        is_seated = person is not None and person.number in night.played[-1].seated
        if is_seated and duplicate.is_sealed(night, night.started):
            raise SealedError(
                "forbidden", N_("The coach opens again when every table has played this round.")
            )
