"""From the lines that `euchre solve` is given to what the solver takes."""

import codecs
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import BinaryIO, cast

from euchre import entry
from euchre.engine.solver.open_hand import Layout
from euchre.entry.open_hands import PADDING
from euchre.language import N_, Translator
from euchre.rules import Card, Deal, Game, IllegalActionError, UnreadableError
from euchre.rules.checks import check_four_handed
from euchre.rules.typed import check_length

MAX_LINE_LENGTH = 100_000


def numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank or comments. Of one that is too long, only enough to show it."""
    peekable = io.BufferedReader(cast(io.RawIOBase, stream))
    # Windows PowerShell writes UTF-16.
    is_wide = peekable.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(peekable, "utf-16" if is_wide else "utf-8-sig", errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH:
            yield number, line
        elif (content := line.partition("#")[0].strip()).strip(PADDING):
            yield number, content


def read_layout(line: str, defaults: Mapping[str, str], t: Translator) -> Layout:
    """A deal's or game's text, or four hands. `defaults` stand in for missing keywords."""
    check_length(line, MAX_LINE_LENGTH)
    if "~" not in line:
        hands, trump, leader, played = entry.read_open_hands(line, defaults, t)
        return _played_on(Layout(hands, trump, leader), played)
    is_game = "game" in line.partition("~")[0].lower()
    deal = Game.parse(line).deal if is_game else Deal.parse(line)
    check_four_handed(deal.rules, "euchre solve")
    if defaults.keys() & {"trump", "lead"}:
        problem = N_("The text of a deal has its own trump and lead: leave those flags out.")
        raise UnreadableError("flags_for_a_deal", problem)
    setting = entry.Setting(t, deal.rules, deal.trump)
    return _played_on(Layout.of(deal), entry.read_cards(defaults.get("played", ""), setting))


def _played_on(layout: Layout, cards: Iterable[Card]) -> Layout:
    for card in cards:
        layout = _after(layout, card)
    if not layout.legal_cards:
        raise IllegalActionError("deal_over", N_("The deal is over."))
    return layout


def _after(layout: Layout, card: Card) -> Layout:
    if not layout.legal_cards:
        raise IllegalActionError("deal_over", N_("The deal is over."))
    if card not in layout.legal_cards:
        raise IllegalActionError(
            "illegal_card",
            N_("{seat} cannot play {card}, only {cards}."),
            seat=layout.turn,
            card=card,
            cards=layout.legal_cards,
        )
    return layout.after(card)
