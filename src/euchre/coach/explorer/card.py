"""The point count in words, as the terminal and the printed card give it."""

from typing import NamedTuple

from euchre.bots.point_count import Item, PointCount, Round
from euchre.coach.explorer.spot import ROUND_NAMES, SEAT_NAMES
from euchre.coach.wording import capitalised, say, text
from euchre.language import N_, Translator

_ITEMS = {
    Item.RIGHT: N_("Right bower"),
    Item.LEFT: N_("Left bower"),
    Item.TRUMP_ACE: N_("Ace of trumps"),
    Item.OTHER_TRUMP: N_("Each other trump"),
    Item.SIDE_ACE: N_("Each side ace"),
    Item.SIDE_JACK: N_("Each side jack"),
    Item.VOID: N_("Each void, with 2+ trumps"),
    Item.THEIR_BOWER: N_("Ordering a jack to them"),
}
_INSTRUCTIONS = (
    N_("Go alone if the loner count is reached, unless two points win the game."),
    N_("The dealer counts after the discard, and if stuck calls the suit that is least short."),
    N_("In round 2, next is the colour that was turned down, and cross is the other."),
)


class Line(NamedTuple):
    name: str
    numbers: list[tuple[int, int]]
    """In each column, the number for a call and that for a loner."""


class CountCard(NamedTuple):
    points: list[Line]
    rounds: list[str]
    needed: list[Line]
    instructions: list[str]


def count_card(count: PointCount, t: Translator) -> CountCard:
    call, alone = count.call, count.alone
    points = [
        Line(t(name), [(call.points[item], alone.points[item])])
        for item, name in _ITEMS.items()
        if call.points[item] or alone.points[item]
    ]
    needed = [
        Line(
            capitalised(t(name)),
            [(call.needed[each][place], alone.needed[each][place]) for each in Round],
        )
        for place, name in enumerate(SEAT_NAMES)
    ]
    instructions = text(*map(say, _INSTRUCTIONS)).sentences(t)
    return CountCard(points, [t(ROUND_NAMES[each]) for each in Round], needed, instructions)
