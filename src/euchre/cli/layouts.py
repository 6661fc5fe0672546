"""Reads the positions that `euchre solve` is given; docs/programmers/solver.md has the notation."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import BinaryIO, cast

from euchre.engine.solver.open_hand import Layout
from euchre.language import LANGUAGES, N_, EuchreError, translator
from euchre.rules import (
    Action,
    Card,
    Deal,
    Game,
    IllegalActionError,
    ImpossiblePositionError,
    Seat,
    Suit,
    UnreadableError,
    describe_trump,
)
from euchre.rules.cards import HAND_SIZE
from euchre.rules.errors import quoted
from euchre.rules.typed import normalise

MAX_LINE_LENGTH = 100_000

_KEYWORD = re.compile(r"\b(trump|lead|played)s?\b\s*[:=]?", re.IGNORECASE)
_NO_TRUMP = re.compile(r"\b(trumps?\s*[:=]?\s*)?no[ -]?trumps?\b", re.IGNORECASE)
_BETWEEN_HANDS = re.compile(r"[/|]")
_PADDING = " \t,;\"'-–—"


def numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank or comments. Of one that is too long, only enough to show it."""
    peekable = io.BufferedReader(cast(io.RawIOBase, stream))
    # Windows PowerShell writes UTF-16.
    is_wide = peekable.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(peekable, "utf-16" if is_wide else "utf-8-sig", errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH:
            yield number, line
        elif (content := line.partition("#")[0].strip()).strip(_PADDING):
            yield number, content


def read_layout(line: str, defaults: Mapping[str, str]) -> Layout:
    """A deal's or game's text, or four hands. `defaults` stand in for missing keywords."""
    if len(line) > MAX_LINE_LENGTH:
        raise UnreadableError(
            "too_long",
            N_("The text is too long: the limit is {limit} characters."),
            limit=MAX_LINE_LENGTH,
        )
    if "~" in line:
        is_game = "game" in line.partition("~")[0].lower()
        deal = Game.parse(line).deal if is_game else Deal.parse(line)
        if defaults.keys() & {"trump", "lead"}:
            problem = N_("The text of a deal has its own trump and lead: leave those flags out.")
            raise UnreadableError("flags_for_a_deal", problem)
        return _played_on(Layout.of(deal), defaults.get("played", ""))
    cards, *rest = _KEYWORD.split(_NO_TRUMP.sub("trump n", " ".join(line.split())))
    said = {
        keyword.lower(): value.strip(_PADDING)
        for keyword, value in zip(rest[::2], rest[1::2], strict=True)
    }
    facts = {"lead": "N", "played": "", **defaults, **said}
    hands = _read_hands(cards)
    if "trump" not in facts:
        raise UnreadableError("no_trump_given", N_("Say what is trump, as in --trump h."))
    layout = Layout(hands, _read_trump(facts["trump"]), _read_seat(facts["lead"]))
    if not hands[layout.turn]:
        raise ImpossiblePositionError(
            "leader_sits_out",
            N_("{seat} has no cards to lead: name another seat with --lead."),
            seat=layout.turn,
        )
    return _played_on(layout, facts["played"])


def _played_on(layout: Layout, cards: str) -> Layout:
    for card in Card.parse_many(cards):
        layout = _after(layout, card)
    if not layout.legal_cards:
        raise IllegalActionError("deal_over", N_("The deal is over."))
    return layout


def _read_hands(text: str) -> tuple[tuple[Card, ...], ...]:
    parts = _BETWEEN_HANDS.split(text)
    if len(parts) != len(Seat):
        raise UnreadableError(
            "not_a_layout",
            N_("{text} is not a deal: write four hands, from North, with / between them."),
            text=quoted(text.strip()),
        )
    hands = tuple(Card.parse_many(part.strip(_PADDING)) for part in parts)
    card_counts = Counter(card for hand in hands for card in hand)
    if repeated := [card for card, count in card_counts.items() if count > 1]:
        raise ImpossiblePositionError(
            "repeated_card", N_("The hands hold {cards} more than once."), cards=repeated
        )
    sizes = {len(hand) for hand in hands if hand}
    if len(sizes) != 1 or max(sizes) > HAND_SIZE:
        raise ImpossiblePositionError(
            "uneven_hands",
            N_("The hands have {sizes} cards: each needs the same number, at most five."),
            sizes=[len(hand) for hand in hands],
        )
    if not all(hands[seat] or hands[seat.partner] for seat in Seat):
        raise ImpossiblePositionError("team_sits_out", N_("Only one of two partners can sit out."))
    return hands


def _read_trump(word: str) -> Suit | None:
    with suppress(EuchreError):
        if not (call := Action.parse(f"call {word}")).alone:
            return call.suit
    for t in map(translator, LANGUAGES):
        for trump in (*Suit, None):
            if normalise(word) == normalise(describe_trump(trump, t)):
                return trump
    raise UnreadableError(
        "unreadable_trump",
        N_("{text} is not a trump: write c, d, h or s, or n for no trump."),
        text=quoted(word),
    )


def _read_seat(word: str) -> Seat:
    for t in map(translator, LANGUAGES):
        for seat in Seat:
            name = normalise(seat.describe(t))
            if normalise(word) in (name, name[0]):
                return seat
    return Seat.parse(word)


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
