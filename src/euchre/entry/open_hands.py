"""Four open hands with their trump and leader; docs/programmers/solver.md has the notation."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from euchre.entry.actions import read_trump
from euchre.entry.cards import Setting, read_cards
from euchre.entry.seats import read_seat
from euchre.entry.vocabulary import is_of
from euchre.entry.words import MAX_LENGTH
from euchre.language import ENGLISH, LANGUAGES, N_, Translator, translator
from euchre.rules import Card, ImpossiblePositionError, Rules, Seat, Suit, UnreadableError
from euchre.rules.cards import HAND_SIZE
from euchre.rules.errors import quoted
from euchre.rules.typed import check_length

PADDING = " \t,;\"'-–—"
_BETWEEN_HANDS = re.compile(r"[/|]")
#: Open hands may hold any card.
EVERY_CARD = Rules(deck_size=32, joker=True)


class OpenHands(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    trump: Suit | None
    leader: Seat
    played: tuple[Card, ...]


def read_open_hands(line: str, defaults: Mapping[str, str], t: Translator = ENGLISH) -> OpenHands:
    """`defaults` stand in for the keywords `trump`, `lead` and `played` where `line` lacks them."""
    line = " ".join(line.split())
    check_length(line, MAX_LENGTH)
    # In "ace of trump" the word is no keyword.
    keywords = [
        found
        for found in _keywords().finditer(line)
        if not is_of(line[: found.start()].lower().rstrip().rpartition(" ")[2])
    ]
    starts = [found.start() for found in keywords] + [len(line)]
    facts = {"lead": "N", "played": "", **defaults}
    for found, end in zip(keywords, starts[1:], strict=True):
        value = line[found.end() : end].strip(PADDING)
        if found.lastgroup == "no_trump":
            facts["trump"] = f"n {value}".strip()
        else:
            facts[str(found.lastgroup)] = value
    parts = _BETWEEN_HANDS.split(line[: starts[0]])
    if len(parts) != len(Seat):
        raise UnreadableError(
            "not_a_layout",
            N_("{text} is not a deal: write four hands, from North, with / between them."),
            text=quoted(line[: starts[0]].strip()),
        )
    setting = Setting(t, EVERY_CARD, read_trump(facts.get("trump", "n"), t))
    hands = _checked(tuple(read_cards(part, setting) for part in parts))
    if "trump" not in facts:
        raise UnreadableError("no_trump_given", N_("Say what is trump, as in --trump h."))
    leader = read_seat(facts["lead"])
    if not hands[leader]:
        raise ImpossiblePositionError(
            "leader_sits_out",
            N_("{seat} has no cards to lead: name another seat with --lead."),
            seat=leader,
        )
    return OpenHands(hands, setting.trump, leader, read_cards(facts["played"], setting))


@cache
def _keywords() -> re.Pattern[str]:
    words: dict[str, list[str]] = {"no_trump": [], "trump": [], "lead": [], "played": []}
    for t in map(translator, LANGUAGES):
        words["no_trump"] += t.pgettext("typed", "no trump, no trumps, nt").split(",")
        words["trump"] += t.pgettext("typed", "trump, trumps").split(",")
        words["lead"] += t.pgettext("typed", "lead, leads, leader").split(",")
        words["played"] += t.pgettext("typed", "played").split(",")
    patterns = {
        name: "|".join("[ -]?".join(map(re.escape, word.split())) for word in spellings)
        for name, spellings in words.items()
    }
    groups = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
    return re.compile(rf"\b(?:{groups})\b\s*[:=]?", re.IGNORECASE)


def _checked(hands: tuple[tuple[Card, ...], ...]) -> tuple[tuple[Card, ...], ...]:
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
