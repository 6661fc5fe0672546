"""A position as people enter it: from their own chair, and with the obvious left out."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import combinations
from typing import NamedTuple

from euchre.entry.actions import History, as_meant, setting_of
from euchre.entry.cards import Setting, identify, mentions, read_card
from euchre.entry.seats import read_position
from euchre.entry.vocabulary import Term
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import (
    Action,
    ActionKind,
    Card,
    ImpossiblePositionError,
    Phase,
    Rank,
    Rules,
    Seat,
    Suit,
    View,
)
from euchre.rules.actions import DECLINE, PASS
from euchre.rules.cards import HAND_SIZE
from euchre.rules.checks import check_rules
from euchre.rules.errors import quoted
from euchre.rules.ruleset import BASE_RULES

# What goes without saying in each phase, unless the next action is of one of these kinds.
_UNSPOKEN = {
    Phase.REDEAL: (DECLINE, ActionKind.REDEAL),
    Phase.GO_UNDER: (DECLINE, ActionKind.GO_UNDER),
    Phase.BLIND_ALONE: (DECLINE, ActionKind.ALONE),
    Phase.DISCARD: (Action(ActionKind.DISCARD), ActionKind.DISCARD),
    Phase.GIVE: (Action(ActionKind.GIVE), ActionKind.GIVE),
    Phase.DEFEND_ALONE: (DECLINE, ActionKind.DEFEND_ALONE),
}


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    low_cards: int = 0
    """How many more are written `x`."""


def view_from(
    *,
    hand: str | Iterable[str | Card],
    upcard: str | Card | None = None,
    position: int | str,
    history: str | Iterable[str | Card | Action] = (),
    score: Sequence[int] = (0, 0),
    rules: Rules = BASE_RULES,
    deals_played: int = 0,
    translator: Translator = ENGLISH,
) -> View:
    """The view of a player who sits South and is to act. `score` is theirs, then the others'.

    `position` is 1 for the seat left of the dealer, and so on round to the dealer. `history` may
    leave out face-down cards and declined offers; with none at all, the earlier seats have passed.
    A dealer who is to discard may leave the upcard out of `hand`. Words are read in any language,
    and suits' initials in that of `translator` too.
    """
    views = views_from(
        hand=hand,
        upcard=upcard,
        position=position,
        history=history,
        score=score,
        rules=rules,
        deals_played=deals_played,
        translator=translator,
    )
    return next(views)


def views_from(
    *,
    hand: str | Iterable[str | Card],
    upcard: str | Card | None = None,
    position: int | str,
    history: str | Iterable[str | Card | Action] = (),
    score: Sequence[int] = (0, 0),
    rules: Rules = BASE_RULES,
    deals_played: int = 0,
    translator: Translator = ENGLISH,
) -> Iterator[View]:
    """Like `view_from`, but every view that a hand with `x` for its low cards may stand for."""
    check_rules(rules)
    you, seats = _you(rules), rules.seats
    dealer = seats[(you - read_position(position, len(seats))) % len(seats)]
    if isinstance(upcard, str):
        upcard = read_card(upcard, Setting(translator, rules))
    after = partial(View.from_facts, dealer=dealer, upcard=upcard, rules=rules)
    actions = read_history(history, after(seat=None), translator)
    table = after(seat=None, history=actions)

    cards, low_cards = read_hand(hand, setting_of(table, translator))
    if table.phase is Phase.BLIND_CALL and dealer != you:
        raise _not_your_turn(table, actions)
    if table.phase is Phase.BLIND_CALL and (cards or low_cards):
        raise ImpossiblePositionError(
            "hand_not_seen",
            N_(
                "With the joker up you name trump before you look: put that call in the history, "
                "or give an empty hand."
            ),
        )
    has_five = len(cards) + low_cards == HAND_SIZE
    if _has_just_picked_up(table) and has_five and table.upcard not in cards:
        cards = (*cards, table.upcard)

    seen = partial(after, seat=you, score=_by_team(score, you), deals_played=deals_played)
    return filled_in(
        Hand(cards, low_cards), table, lambda held: _on_your_turn(partial(seen, hand=held), actions)
    )


def filled_in(hand: Hand, table: View, seen: Callable[[tuple[Card, ...]], View]) -> Iterator[View]:
    """What is `seen` with each of the `possible_hands` that fits. Raises why, if none does."""
    refusals, is_found = list[EuchreError](), False
    for cards in possible_hands(hand, table) if hand.low_cards else [hand.cards]:
        try:
            view = seen(cards)
        except EuchreError as error:
            refusals.append(error)
        else:
            is_found = True
            yield view
    if not is_found:
        problem = N_("Too few low cards are left for every x: name some of those cards.")
        raise refusals[0] if refusals else ImpossiblePositionError("no_low_cards", problem)


def possible_hands(hand: Hand, table: View) -> Iterator[tuple[Card, ...]]:
    """The hand with unseen low cards that are no trumps for its `x`s, the lowest first."""
    trump = likely_trump(table, hand.cards)
    free = (card for card in table.unseen if card not in hand.cards and not card.is_trump(trump))
    low = sorted((card for card in free if card.rank <= Rank.TEN), key=lambda card: card.rank)
    return (hand.cards + cards for cards in combinations(low, hand.low_cards))


def likely_trump(table: View, held: Collection[Card]) -> Suit | None:
    """Trump, or the suit on offer. While any may be named, it is the best suit that is held."""
    if table.phase not in (Phase.SECOND_ROUND, Phase.AUCTION, Phase.NAME_TRUMP):
        return setting_of(table, ENGLISH).trump
    strengths = {
        suit: sum(card.strength(suit) for card in held if card.is_trump(suit))
        for suit in Suit
        if not (table.upcard and suit is table.upcard_suit)
    }
    return max(strengths, key=strengths.__getitem__) if any(strengths.values()) else None


def read_hand(hand: str | Iterable[str | Card], setting: Setting) -> Hand:
    if not isinstance(hand, str):
        listed = list(hand) if isinstance(hand, Iterable) else [hand]
        if not all(isinstance(each, str | Card) for each in listed):
            return Hand(Card.parse_many(listed))
        hand = ", ".join(map(str, listed))
    found = mentions(hand, setting.t)
    cards = tuple(identify(each, setting) for each in found if each.face is not Term.LOW_CARD)
    return Hand(cards, len(found) - len(cards))


def read_history(
    history: str | Iterable[str | Card | Action], start: View, t: Translator = ENGLISH
) -> list[Action]:
    """Every action from the spectator's view `start` on, with those that go without saying.

    Reading stops after an action that is not possible, since no word after it has a meaning.
    """
    reader = History(history if isinstance(history, str) else ", ".join(map(str, history)), t)
    after = partial(
        View.from_facts, seat=None, dealer=start.dealer, upcard=start.upcard, rules=start.rules
    )
    actions: list[Action] = []
    table = start
    while reader.has_more():
        for action in reader.take(table):
            while (unspoken := _unspoken(table, action)) is not None:
                actions.append(unspoken)
                table = after(history=actions)
            actions.append(as_meant(action, table))
            try:
                table = after(history=actions)
            except EuchreError:
                return actions
    return actions


def _you(rules: Rules) -> Seat:
    return rules.seat("S")


def _by_team(score: Sequence[int], you: Seat) -> Sequence[int]:
    """From your score and then the others' clockwise. The rules will refuse a wrong one."""
    teams = (you.team, *you.team.others)
    if isinstance(score, tuple) and score == (0, 0):
        return (0,) * len(teams)
    if you.team == 0 or not isinstance(score, Sized) or len(score) != len(teams):
        return score
    return tuple(score[teams.index(team)] for team in sorted(teams))


def _on_your_turn(seen: Callable[..., View], told: Sequence[Action]) -> View:
    actions = list(told)
    while True:
        view = seen(history=actions)
        if view.turn == view.seat and view.legal_actions != (DECLINE,):
            return view
        passes = not told and view.phase in (Phase.FIRST_ROUND, Phase.AUCTION)
        unspoken = PASS if passes else _unspoken(view, None)
        if unspoken is None:
            raise _not_your_turn(view, told)
        actions.append(unspoken)


def _has_just_picked_up(table: View) -> bool:
    is_yours = table.phase is Phase.DISCARD and table.turn == _you(table.rules)
    return is_yours and table.history[-1].action.kind is not ActionKind.GIVE


def _unspoken(view: View, following: Action | None) -> Action | None:
    if view.phase not in _UNSPOKEN:
        return None
    action, spoken_kind = _UNSPOKEN[view.phase]
    return None if following and following.kind in (action.kind, spoken_kind) else action


def _not_your_turn(view: View, actions: Sequence[Action]) -> ImpossiblePositionError:
    if view.turn is None:
        return ImpossiblePositionError("deal_over", N_("The deal is over."))
    if _you(view.rules) in view.sitting_out:
        problem = N_("Your partner plays alone, so you sit this deal out.")
        return ImpossiblePositionError("out_of_turn", problem)
    position = (view.turn - view.dealer - 1) % len(view.rules.seats) + 1
    if not actions:
        problem = N_("It is not your turn: position {position} acts first.")
        return ImpossiblePositionError("out_of_turn", problem, position=position)
    return ImpossiblePositionError(
        "out_of_turn",
        N_("It is not your turn: after {action}, position {position} is to act."),
        action=quoted(str(actions[-1])),
        position=position,
    )
