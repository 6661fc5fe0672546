"""Checks on the cards, rules and scores that a caller gives."""

from collections.abc import Iterable, Sequence

from euchre.language import N_, Message
from euchre.rules.cards import JOKER, Card
from euchre.rules.errors import ImpossiblePositionError, InvalidRulesError, quoted
from euchre.rules.forms import FORMS
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.standing import Standing
from euchre.rules.typed import plain_number

_MAX_COUNT = 1000
_MAX_BID_SCORE = 1200  # a lone bid in each of a hundred deals


def check_cards(rules: Rules, cards: Iterable[Card]) -> None:
    """Refuse a card that is not in the deck, or that comes twice."""
    deck = set(rules.deck)
    seen = set()
    for card in cards:
        if card not in deck:
            joker = N_("{card} (B or 2s) is not in the deck under these rules.")
            other = N_("{card} is not in the deck under these rules.")
            raise ImpossiblePositionError(
                "card_not_in_deck", joker if card is JOKER else other, card=card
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


def check_four_handed(rules: Rules, feature: Message | str) -> None:
    """Refuse the other forms on behalf of a feature that has only the usual game."""
    if not rules.is_four_handed:
        raise InvalidRulesError(
            "four_handed_only",
            N_("{feature} is only for the usual four-handed game, and this is another: {form}."),
            feature=feature,
            form=FORMS[rules.form],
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


def checked_score(rules: Rules, score: Sequence[int]) -> tuple[int, ...]:
    """A score by team. The tuple (0, 0), the default everywhere, serves three teams too."""
    form = FORMS[rules.form]
    teams = len(form.teams)
    low, high = (0, _MAX_COUNT) if form.has_upcard else (-_MAX_BID_SCORE, _MAX_BID_SCORE)
    if type(score) is tuple and len(score) == teams:  # every view passes here, so be quick
        for each in score:
            if type(each) is not int or not low <= each <= high:
                break
        else:
            return score
    # A NumPy array is no sequence to `match`.
    match score.tolist() if hasattr(score, "tolist") else score:
        case [*points] if all(_is_between(each, low, high) for each in points):
            if len(points) == teams:
                return tuple(map(int, points))
            if isinstance(score, tuple) and score == (0, 0):
                return (0,) * teams
    two = N_("{value} is not a score: give two whole numbers, one for each team.")
    three = N_("{value} is not a score: give three whole numbers, one for each player.")
    raise ImpossiblePositionError(
        "invalid_score", two if teams == 2 else three, value=quoted(score)
    )


def checked_standing(rules: Rules, score: Sequence[int], deals_played: int) -> Standing:
    """The standing before a deal, if a game can still be going on there."""
    score = checked_score(rules, score)
    if not _is_between(deals_played, 0, _MAX_COUNT):
        raise ImpossiblePositionError(
            "invalid_deals_played",
            N_("{value} is not a number of deals."),
            value=quoted(deals_played),
        )
    standing = Standing(rules, score, int(deals_played))
    if standing.is_over:
        raise ImpossiblePositionError(
            "game_already_over",
            N_("The game is already over at {score} under these rules."),
            score=(" / " if min(score) < 0 else "-").join(map(str, score)),
            first=score[0],
            second=score[1],
        )
    return standing


def _is_between(value: object, low: int, high: int) -> bool:
    number = value if type(value) is int else plain_number(value)
    return type(number) is int and low <= number <= high
