"""Checks on the cards, rules and scores that a caller gives."""

from collections.abc import Iterable, Sequence

from euchre.language import N_
from euchre.rules.cards import Card
from euchre.rules.errors import ImpossiblePositionError, InvalidRulesError, quoted
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.standing import Standing
from euchre.rules.typed import plain_number

_MAX_COUNT = 1000


def check_cards(rules: Rules, cards: Iterable[Card]) -> None:
    """Refuse a card that is not in the deck, or that comes twice."""
    deck = rules.deck
    seen = set()
    for card in cards:
        if card not in deck:
            raise ImpossiblePositionError(
                "card_not_in_deck", N_("{card} is not in the deck under these rules."), card=card
            )
        if card in seen:
            raise ImpossiblePositionError("card_twice", N_("{card} appears twice."), card=card)
        seen.add(card)


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise InvalidRulesError(
            "not_rules",
            N_('{value} is not a rule set: give one such as Rules.preset("british").'),
            value=quoted(rules),
        )


def check_hand_size(seat: Seat, hand: Sequence[Card], expected: int) -> None:
    if len(hand) != expected:
        raise ImpossiblePositionError(
            "wrong_hand_size",
            N_("The number of cards in {seat}'s hand should be {expected} here, not {count}."),
            seat=seat,
            expected=expected,
            count=len(hand),
        )


def checked_score(score: Sequence[int]) -> tuple[int, ...]:
    # A NumPy array is no sequence to `match`.
    match score.tolist() if hasattr(score, "tolist") else score:
        case (first, second) if _is_count(first) and _is_count(second):
            return int(first), int(second)
    raise ImpossiblePositionError(
        "invalid_score",
        N_("{value} is not a score: give two whole numbers, one for each team."),
        value=quoted(score),
    )


def checked_standing(rules: Rules, score: Sequence[int], deals_played: int) -> Standing:
    """The standing before a deal, if a game can still be going on there."""
    score = checked_score(score)
    if not _is_count(deals_played):
        raise ImpossiblePositionError(
            "invalid_deals_played",
            N_("{value} is not a number of deals."),
            value=quoted(deals_played),
        )
    standing = Standing(rules, score, int(deals_played))
    if standing.is_over:
        raise ImpossiblePositionError(
            "game_already_over",
            N_("The game is already over at {first}-{second} under these rules."),
            first=score[0],
            second=score[1],
        )
    return standing


def ends_game(rules: Rules, score: Sequence[int], deals_played: int) -> bool:
    return Standing(rules, tuple(score), deals_played).is_over


def _is_count(value: object) -> bool:
    number = plain_number(value)
    return type(number) is int and 0 <= number <= _MAX_COUNT
