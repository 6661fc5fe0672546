"""Reasons for a bid in Bid Euchre: whether to bid, how high, and whether alone."""

from euchre.coach.decision.advice import Ending
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import holding, measured
from euchre.coach.wording import Phrase, Text, doing, say, text
from euchre.language import N_
from euchre.language.numbers import Percent
from euchre.rules import Action, ActionKind, Outcome, Suit, View

_OFTEN, _ALWAYS = 0.25, 0.995
# Of fewer deals than this share, how a bid then fares is mostly noise.
_ENOUGH_TO_TELL = 0.05


def compare(analysis: Analysis, best: Action, other: Action, is_clear: bool) -> Text:
    view = analysis.view
    if other.alone and not analysis.is_considered(other):
        return text(say(N_("At this score, going alone has next to nothing to gain.")))
    return text(
        holding.in_suit(view.hand, longest_suit(view)),
        *(_results(analysis, each) for each in (best, other)),
        _no_gain_in_height(best, other) if is_clear else None,
        measured.bottom_line(analysis, best, other) if is_clear else None,
    )


def longest_suit(view: View) -> Suit:
    """The suit that would give the hand most trumps, and among equals the highest."""

    def length(suit: Suit) -> tuple[int, int]:
        trumps = [card.strength(suit) for card in view.hand if card.is_trump(suit)]
        return len(trumps), sum(trumps)

    return max(Suit, key=length)


def _results(analysis: Analysis, action: Action) -> Phrase:
    if action.kind is ActionKind.PASS:
        return _after_a_pass(analysis, action)
    rules, bid = analysis.view.rules, doing(action, analysis.view)
    is_won = analysis.makers(action) == analysis.seat
    won = float(is_won.mean())
    if won < _ENOUGH_TO_TELL:
        return say(N_("{bid} is nearly always outbid."), bid=bid)
    made = Percent(1 - float(analysis.ended(action, Ending.EUCHRED)[is_won].mean()))
    if action.alone:
        outcome = Outcome.from_tricks(rules, analysis.seat.team, rules.hand_size, alone=True)
        return say(
            N_("{bid} takes all six {made} of the time, for {points}, and else loses as many."),
            bid=bid,
            made=made,
            points=max(outcome.points),
        )
    if won >= _ALWAYS:
        template = N_("{bid} is made {made} of the time, and else loses {tricks} points.")
    else:
        template = N_("{bid} wins the auction {won} of the time, and is then made {made}.")
    return say(template, bid=bid, won=Percent(won), made=made, tricks=action.tricks)


def _after_a_pass(analysis: Analysis, passing: Action) -> Phrase:
    made = analysis.share(passing, Ending.MARCH, Ending.POINT)
    ours = made + analysis.share(passing, Ending.EUCHRED)
    are_set, thrown_in = (analysis.share(passing, e) for e in (Ending.EUCHRE, Ending.NO_SCORE))
    if thrown_in > max(ours, 1 - ours - thrown_in):
        return say(N_("After a pass the deal is thrown in {a} of the time."), a=Percent(thrown_in))
    if ours >= _ALWAYS:
        stays = N_("After a pass partner keeps the bid, and makes it {made} of the time.")
        return say(stays, made=Percent(made))
    if ours >= _OFTEN:
        wins = N_(
            "After a pass partner wins the auction {won} of the time, and then makes it {made}."
        )
        return say(wins, won=Percent(ours), made=Percent(made / ours))
    return say(
        N_("After a pass the opponents make their bid {made} of the time, and are set {set}."),
        made=Percent(analysis.share(passing, Ending.THEIR_POINT, Ending.THEIR_MARCH)),
        set=Percent(are_set),
    )


def _no_gain_in_height(best: Action, other: Action) -> Phrase | None:
    if best.tricks and other.tricks and best.tricks < other.tricks:
        return say(N_("The makers score the tricks that they take, however low the bid."))
    return None
