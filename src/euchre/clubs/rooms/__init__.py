"""A family's room, the smallest club: one lasting link, and one table after another.

Seats, chat and the host's powers belong to the table of the moment. The room keeps what must
outlast a table: its members, their standing with the host, the rules, and the list of games.
"""

from euchre.clubs.rooms.keeping import current_table, found, keep_up, next_table, of_member
from euchre.clubs.rooms.log import ROOM, Member, Room

__all__ = ["ROOM", "Member", "Room", "current_table", "found", "keep_up", "next_table", "of_member"]
