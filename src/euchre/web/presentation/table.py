"""A view as the state that the table component draws. static/js/table/types.js has its shape."""

from collections.abc import Sequence

from euchre.language import N_, Translator
from euchre.rules import (
    Action,
    Card,
    Outcome,
    Phase,
    Seat,
    Trick,
    UpcardFate,
    View,
    describe_trump,
    sort_hand,
)
from euchre.web.presentation import choices, narration, scoring
from euchre.web.presentation.faces import Json, face, suit_code
from euchre.web.presentation.house_rules import rules_in_force
from euchre.web.presentation.perspective import Perspective, perspective

_STAGES = {Phase.PLAY: "play", Phase.OVER: "over"}
_UPCARD_FATES = {
    UpcardFate.FACE_UP: ("up", N_("Upcard")),
    UpcardFate.TURNED_DOWN: ("down", N_("Turned down")),
    UpcardFate.PICKED_UP: ("taken", N_("{name} took it")),
    UpcardFate.LEFT_IN_KITTY: ("left", N_("Not picked up")),
}


def table_state(
    view: View,
    names: Sequence[str],
    translator: Translator,
    *,
    hands: Sequence[Sequence[Card]] | None = None,
    bottom: int | None = None,
    sheet: Sequence[tuple[int, Outcome]] = (),
) -> Json:
    """Everything on the table, translated, and made from `view` alone unless `hands` are given.

    `names` and the open `hands` are by seat. `bottom` is the seat drawn nearest: by default the
    view's own, or South for a spectator. `sheet` has the dealer and outcome of each finished deal,
    this one included once it is over.
    """
    t = translator
    if bottom is None:
        bottom = view.rules.seat("S") if view.seat is None else view.seat
    seated = perspective(tuple(names), view.seat, view.rules.seats[bottom], t)
    legal = view.legal_actions if view.seat == bottom else ()
    log, said = narration.narrate(view, seated)
    standing, tricks_won = view.standing, view.tricks_won
    summary = scoring.summary(view, seated)
    if summary:
        # The call has been told already.
        result = summary["lines"][-1 if view.rules.is_four_handed else 1 :] or summary["lines"]
        log += [*result, summary["title"]]
    last_trick = _trick(view, view.tricks[-1], seated) if view.tricks else None
    earlier_deals = max(len(sheet) - (summary is not None), 0)
    return {
        "deal": f"{earlier_deals} {view.dealer:d} {view.upcard} {'-'.join(map(str, view.score))}",
        "phase": _STAGES.get(view.phase, "bidding"),
        "deciding": bool(legal),
        "seats": _seats(view, legal, hands, said, seated),
        "upcard": _upcard(view, seated),
        "trump": _trump(view, seated),
        "trick": _trick(view, view.trick, seated) if view.trick or not last_trick else last_trick,
        "last_trick": last_trick,
        "teams": [
            {
                "side": seated.side(team),
                "name": seated.team_names[team],
                "score": standing.score[team],
                "tricks": tricks_won[team],
            }
            for team in seated.teams
        ],
        "goal": scoring.goal(view, t),
        "rules": rules_in_force(view.rules, t),
        "sheet": scoring.score_sheet(sheet, standing, seated),
        "prompt": choices.prompt(view, legal, seated),
        "choices": choices.choices(view, legal, t),
        "picks": choices.picks(legal, t),
        "log": log,
        "summary": summary,
        **_auction(view, seated),
    }


def _seats(
    view: View,
    legal: tuple[Action, ...],
    hands: Sequence[Sequence[Card]] | None,
    said: dict[Seat, str],
    seated: Perspective,
) -> list[Json]:
    sizes, turn, maker = view.hand_sizes, view.turn, view.maker
    winners = [trick.winner for trick in view.tricks]
    loners = (maker if view.alone else None, view.lone_defender)
    return [
        {
            "seat": int(seat),
            "place": seated.place(seat),
            "name": seated.names[seat],
            "side": seated.side(seat.team),
            "dealer": seat is view.dealer,
            "turn": seat is turn,
            "maker": seat is maker,
            "alone": seat in loners,
            "out": seat in view.sitting_out,
            "tricks": winners.count(seat),
            "said": None if seat is turn and maker is None else said.get(seat),
            "count": sizes[seat],
            "cards": _cards(view, seat, legal, hands, seated.t),
        }
        for seat in view.rules.seats
    ]


def _cards(
    view: View,
    seat: Seat,
    legal: tuple[Action, ...],
    hands: Sequence[Sequence[Card]] | None,
    t: Translator,
) -> list[Json] | None:
    trump = view.trump
    if seat is not view.seat or view.phase is Phase.BLIND_CALL:
        if hands is None:
            return None
        return [face(card, trump, t) for card in sort_hand(hands[seat], trump)]
    cards = []
    for card in sort_hand(view.hand, trump):
        why = choices.why_not(view, card, legal, t)
        cards.append(face(card, trump, t) | {"why": why} if why else face(card, trump, t))
    return cards


def _auction(view: View, seated: Perspective) -> Json:
    """What only a form with an auction has: the bid to beat, and then the bid to make."""
    if view.rules.has_upcard:
        return {}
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


def _upcard(view: View, seated: Perspective) -> Json | None:
    if view.upcard is None:
        return None
    fate, text = _UPCARD_FATES[view.upcard_fate]
    return {
        "card": face(view.upcard, None, seated.t),
        "fate": fate,
        "text": seated.t(text, name=seated.short_name(view.dealer)),
    }


def _trump(view: View, seated: Perspective) -> Json | None:
    if view.maker is None:
        return None
    t, name = seated.t, seated.short_name(view.maker)
    return {
        "suit": suit_code(view.trump, low=view.low),
        "name": describe_trump(view.trump, t, low=view.low).capitalize(),
        "text": t("{name} went alone", name=name) if view.alone else t("{name} called", name=name),
    }


def _trick(view: View, trick: Trick, seated: Perspective) -> Json:
    trump, winner = view.trump, None if trick is view.trick else trick.winner
    return {
        "cards": [
            {"seat": int(seat), "card": face(card, trump, seated.t)} for seat, card in trick.plays
        ],
        "winner": None if winner is None else int(winner),
        "text": "" if winner is None else narration.trick_taken(trick, seated),
    }
