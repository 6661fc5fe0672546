"""What every club has in common: pure commands give events, and the state is their fold.

A room, a night, a season and a league are each a `Kind` of log, kept by `Clubs`.
"""

from euchre.clubs.core.kinds import Kind, Listing
from euchre.clubs.core.live import LiveLog
from euchre.clubs.core.logs import Listed
from euchre.clubs.core.registry import Clubs

__all__ = ["Clubs", "Kind", "Listed", "Listing", "LiveLog"]
