"""A view as the state that the table component draws. static/js/table/types.js has its shape."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre.language import N_, Translator
from euchre.rules import (
    Action,
    Card,
    Outcome,
    Phase,
    Rules,
    Seat,
    Standing,
    Suit,
    Trick,
    UpcardFate,
    View,
    describe_trump,
    sort_hand,
)
from euchre.web.presentation import choices, narration, scoring
from euchre.web.presentation.faces import Json, face, suit_code
from euchre.web.presentation.house_rules import rules_in_force
from euchre.web.presentation.memo import Memo
from euchre.web.presentation.perspective import Perspective, perspective

_STAGES = {Phase.PLAY: "play", Phase.OVER: "over"}
_UPCARD_FATES = {
    UpcardFate.FACE_UP: ("up", N_("Upcard")),
    UpcardFate.TURNED_DOWN: ("down", N_("Turned down")),
    UpcardFate.PICKED_UP: ("taken", N_("{name} took it")),
    UpcardFate.LEFT_IN_KITTY: ("left", N_("Not picked up")),
}


class _Game(NamedTuple):
    """What changes only as a deal begins or ends."""

    deal: str
    score: tuple[int, ...]
    goal: str
    rules: list[Json]
    sheet: list[Json]


class _Tricks(NamedTuple):
    """What changes only as a trick ends."""

    last: Json | None
    teams: list[Json]
    by_seat: list[int]


def table_state(
    view: View,
    names: Sequence[str],
    translator: Translator,
    *,
    hands: Sequence[Sequence[Card]] | None = None,
    bottom: int | None = None,
    sheet: Sequence[tuple[int, Outcome]] = (),
    memo: Memo | None = None,
) -> Json:
    """Everything on the table, translated, and made from `view` alone unless `hands` are given.

    `names` and the open `hands` are by seat. `bottom` is the seat drawn nearest: by default the
    view's own, or South for a spectator. `sheet` has the dealer and outcome of each finished deal,
    this one included once it is over. With a `memo` the result is the same, and comes sooner.
    """
    t, memo, rules, outcome = translator, memo or Memo(), view.rules, view.outcome
    if bottom is None:
        bottom = rules.seat("S") if view.seat is None else view.seat
    seated = memo.call(perspective, tuple(names), view.seat, rules.seats[bottom], t)
    legal = view.legal_actions if view.seat == bottom else ()
    log, said = narration.narrate(view, seated, memo)
    summary = outcome and scoring.summary(view, seated)
    if summary:
        # The call has been told already.
        result = summary["lines"][-1 if rules.is_four_handed else 1 :] or summary["lines"]
        log = [*log, *result, summary["title"]]
    dealer, upcard, trump, trick = view.dealer, view.upcard, view.trump, view.trick
    before = rules, view.score, view.deals_played
    game = memo.call(_game, *before, dealer, upcard, outcome, tuple(sheet), seated)
    tricks = memo.call(_tricks, view.tricks, trump, game.score, seated)
    state: Json = {
        "deal": game.deal,
        "phase": _STAGES.get(view.phase, "bidding"),
        "deciding": bool(legal),
        "seats": _seats(view, said, tricks.by_seat, seated),
        "upcard": memo.call(_upcard, upcard, view.upcard_fate, dealer, seated),
        "trump": memo.call(_trump, view.maker, trump, trick.low, view.alone, seated),
        "trick": _trick(trick, trump, t) if trick.cards or not tricks.last else tricks.last,
        "last_trick": tricks.last,
        "teams": tricks.teams,
        "goal": game.goal,
        "rules": game.rules,
        "sheet": game.sheet,
        "prompt": choices.prompt(view, legal, seated),
        "choices": choices.choices(view, legal, t) if legal else [],
        "picks": choices.picks(legal, t) if legal else [],
        "log": log,
        "summary": summary,
    }
    for seat, hand in enumerate(hands or ()):
        state["seats"][seat]["cards"] = _faces(sort_hand(hand, trump), trump, None, t)
    if view.seat is not None and view.phase is not Phase.BLIND_CALL:
        state["seats"][view.seat]["cards"] = _own_cards(view, legal, t, memo)
    return state if upcard else state | _auction(view, seated)


def _game(
    rules: Rules,
    score: tuple[int, ...],
    deals_played: int,
    dealer: Seat,
    upcard: Card | None,
    outcome: Outcome | None,
    sheet: Sequence[tuple[int, Outcome]],
    seated: Perspective,
) -> _Game:
    before = Standing(rules, score, deals_played)
    standing, earlier_deals = before.after(outcome), max(len(sheet) - (outcome is not None), 0)
    return _Game(
        deal=f"{earlier_deals} {dealer:d} {upcard} {'-'.join(map(str, score))}",
        score=standing.score,
        goal=scoring.goal(before, seated.t),
        rules=rules_in_force(rules, seated.t),
        sheet=scoring.score_sheet(sheet, standing, seated),
    )


def _tricks(
    tricks: tuple[Trick, ...], trump: Suit | None, score: tuple[int, ...], seated: Perspective
) -> _Tricks:
    by_seat, by_team, last = [0] * len(seated.names), [0] * len(score), None
    for trick in tricks:
        assert trick.winner is not None
        by_seat[trick.winner] += 1
        by_team[trick.winner.team] += 1
    if tricks:
        last = _taken_trick(tricks[-1], trump, seated)
    teams = [
        {
            "side": seated.side(team),
            "name": seated.team_names[team],
            "score": score[team],
            "tricks": by_team[team],
        }
        for team in seated.teams
    ]
    return _Tricks(last, teams, by_seat)


def _seats(view: View, said: dict[Seat, str], tricks: list[int], seated: Perspective) -> list[Json]:
    """With every hand face down."""
    sizes, dealer, turn, maker = view.hand_sizes, view.dealer, view.turn, view.maker
    loners, out = (maker if view.alone else None, view.lone_defender), view.sitting_out
    return [
        {
            "seat": int(seat),
            "place": place,
            "name": name,
            "side": side,
            "dealer": seat is dealer,
            "turn": seat is turn,
            "maker": seat is maker,
            "alone": seat in loners,
            "out": seat in out,
            "tricks": tricks[seat],
            "said": None if seat is turn and maker is None else said.get(seat),
            "count": sizes[seat],
            "cards": None,
        }
        for seat, place, name, side in seated.seats
    ]


def _own_cards(view: View, legal: tuple[Action, ...], t: Translator, memo: Memo) -> list[Json]:
    trump = view.trump
    hand, why = memo.call(sort_hand, view.hand, trump), choices.why_no_card(view, legal, t)
    if why or not legal:
        return memo.call(_faces, hand, trump, why, t)
    picked = [card for action in legal for card in action.cards]
    return [
        _face(card, trump, None if card in picked else choices.why_not(view, card, t), t)
        for card in hand
    ]


def _faces(hand: Sequence[Card], trump: Suit | None, why: str | None, t: Translator) -> list[Json]:
    return [_face(card, trump, why, t) for card in hand]


def _face(card: Card, trump: Suit | None, why: str | None, t: Translator) -> Json:
    return face(card, trump, t) | {"why": why} if why else face(card, trump, t)


def _auction(view: View, seated: Perspective) -> Json:
    """What only a form with an auction has: the bid to beat, and then the bid to make."""
    t, is_open = seated.t, view.maker is None and view.outcome is None
    if view.bidder is None:
        title, high, text = t("Auction"), "–", t("No bid yet")
    else:
        name = seated.short_name(view.bidder)
        title = t("Highest bid") if is_open else t("The bid")
        high = t("Alone") if view.alone else str(view.bid)
        text = name if is_open else t("{name} bid {tricks}", name=name, tricks=view.bid)
        if view.alone and not is_open:
            text = t("All six, alone")
    auction = {"open": is_open, "title": title, "high": high, "tricks": view.bid or 0, "text": text}
    return {"auction": auction, "tricks_a_deal": view.rules.hand_size}


def _upcard(
    upcard: Card | None, fate: UpcardFate, dealer: Seat, seated: Perspective
) -> Json | None:
    if upcard is None:
        return None
    code, text = _UPCARD_FATES[fate]
    return {
        "card": face(upcard, None, seated.t),
        "fate": code,
        "text": seated.t(text, name=seated.short_name(dealer)),
    }


def _trump(
    maker: Seat | None, trump: Suit | None, low: bool, alone: bool, seated: Perspective
) -> Json | None:
    if maker is None:
        return None
    t, name = seated.t, seated.short_name(maker)
    return {
        "suit": suit_code(trump, low=low),
        "name": describe_trump(trump, t, low=low).capitalize(),
        "text": t("{name} went alone", name=name) if alone else t("{name} called", name=name),
    }


def _trick(trick: Trick, trump: Suit | None, t: Translator) -> Json:
    cards = [
        {"seat": int(seat), "card": face(card, trump, t)}
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    return {"cards": cards, "winner": None, "text": ""}


def _taken_trick(trick: Trick, trump: Suit | None, seated: Perspective) -> Json:
    assert trick.winner is not None
    taken = {"winner": int(trick.winner), "text": narration.trick_taken(trick, seated)}
    return _trick(trick, trump, seated.t) | taken
