"""Reasons for passing, calling, going alone and taking offers."""

from euchre.coach.decision.advice import Ending
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import holding, measured
from euchre.coach.wording import Phrase, Text, ally, doing, say, text
from euchre.language import N_
from euchre.language.numbers import Percent
from euchre.rules import Action, ActionKind, Card, Outcome, Phase, Rank, Team, View
from euchre.rules.scoring import TRICKS_TO_MAKE

_CALLS = (ActionKind.ORDER, ActionKind.CALL)
_OFTEN, _MOSTLY = 0.25, 0.6
_REAL_THREAT = 0.03
_NOTABLY_LESS = 0.9  # than the chance of a blind guess


def compare(analysis: Analysis, best: Action, other: Action, is_clear: bool) -> Text:
    pair = (best, other)
    if best.alone != other.alone and _is_same_call(best, other):
        loner, partnered = pair if best.alone else pair[::-1]
        if not analysis.is_considered(loner) and loner != best:
            return text(_needless_loner(analysis))
        score = measured.score_decides(analysis, best, other) if is_clear else None
        return _alone_or_not(analysis, loner, partnered) + text(score)
    if ActionKind.PASS in (best.kind, other.kind):
        passing, call = pair if best.kind is ActionKind.PASS else pair[::-1]
        body = _donation(analysis, call, passing) if call == best and is_clear else Text()
        body = body or _call_or_pass(analysis, call, passing, prefers_call=call == best)
    elif not is_clear:
        return text(measured.near_tie(analysis, best, other))
    elif best.kind in _CALLS and best.alone == other.alone:
        return text(holding.for_call(analysis.view, best)) + measured.compare(analysis, best, other)
    elif best.kind in _CALLS:
        body = text(
            holding.for_call(analysis.view, best),
            _results(analysis, best),
            _results(analysis, other),
        )
    elif ActionKind.DEFEND_ALONE in (best.kind, other.kind):
        body = _lone_defence(analysis, *(other, best) if best.kind is ActionKind.DECLINE else pair)
    else:
        body = Text()
    return body + text(measured.bottom_line(analysis, best, other) if is_clear else None)


def figures(analysis: Analysis, best: Action, other: Action, principle: str) -> Text:
    """What was measured of two bids, for a reason whose principle has described the hand."""
    pair, bottom_line = (best, other), measured.bottom_line(analysis, best, other)
    if _is_same_call(best, other):
        score = measured.score_decides(analysis, best, other)
        return _alone_or_not(analysis, *pair if best.alone else pair[::-1]) + text(score)
    if ActionKind.PASS not in (best.kind, other.kind):
        return text(_results(analysis, best), _results(analysis, other), bottom_line)
    passing, call = pair if best.kind is ActionKind.PASS else pair[::-1]
    if call == best and (donation := _donation(analysis, call, passing)):
        return donation + text(bottom_line)
    after = _after_a_pass(analysis, passing, prefers_call=call == best)[0]
    if principle in ("donate", "no-donation"):
        loners = Percent(analysis.their_lone_marches(passing))
        after = say(N_("After a pass the opponents make a loner {a} of the time."), a=loners)
    return text(_results(analysis, call), after, bottom_line)


def _is_same_call(one: Action, other: Action) -> bool:
    is_blind = {one.kind, other.kind} == {ActionKind.ALONE, ActionKind.DECLINE}
    return is_blind or (one.kind is other.kind and one.suit is other.suit)


def _needless_loner(analysis: Analysis) -> Phrase:
    view = analysis.view
    if view.standing_before.after(_march(view, analysis.seat.team, alone=False)).is_over:
        return say(N_("Two points win the game, so going alone has nothing to gain."))
    return say(N_("At this score, going alone has next to nothing to gain."))


def _alone_or_not(analysis: Analysis, loner: Action, partnered: Action) -> Text:
    alone, together = (Percent(analysis.share(each, Ending.MARCH)) for each in (loner, partnered))
    risks = measured.percents(
        *(analysis.share(each, Ending.EUCHRED) for each in (loner, partnered))
    )
    marches = N_(
        "Going alone takes all five tricks {a} of the time, for {points} points; "
        "playing together {b}, for 2."
    )
    if not analysis.share(loner, Ending.EUCHRED) + analysis.share(partnered, Ending.EUCHRED):
        risk = say(N_("Neither was euchred on any deal that was tried."))
    else:
        euchres = N_("Alone, the risk of being euchred is {a}; together, {b}.")
        risk = say(euchres, a=risks[0], b=risks[1])
    points = max(_march(analysis.view, analysis.seat.team, alone=True).points)
    return text(say(marches, a=alone, b=together, points=points), risk)


def _lone_defence(analysis: Analysis, alone: Action, together: Action) -> Text:
    euchres, marches = (
        measured.percents(analysis.share(alone, ending), analysis.share(together, ending))
        for ending in (Ending.EUCHRE, Ending.THEIR_MARCH)
    )
    gain = N_("Defending alone euchres the maker {a} of the time, for 4 points; together, {b}.")
    risk = N_("Every trick is lost {a} of the time by one defender, and {b} by two.")
    is_risky = marches[0].value > marches[1].value
    return text(
        say(gain, a=euchres[0], b=euchres[1]),
        say(risk, a=marches[0], b=marches[1]) if is_risky else None,
    )


def _call_or_pass(analysis: Analysis, call: Action, passing: Action, *, prefers_call: bool) -> Text:
    view = analysis.view
    return text(
        holding.for_call(view, call),
        _gift_to_dealer(view, call),
        _next_suit(analysis, call) if prefers_call else None,
        _results(analysis, call),
        *_after_a_pass(analysis, passing, prefers_call),
        None if prefers_call else _who_goes_out(view, analysis.seat.team),
    )


def _results(analysis: Analysis, call: Action) -> Phrase:
    return say(
        N_("{call} takes all five tricks {march} of the time, and is euchred {euchred}.")
        if call.alone
        else N_("{call} scores {made} of the time, and is euchred {euchred}."),
        call=doing(call, analysis.view),
        march=Percent(analysis.share(call, Ending.MARCH)),
        made=Percent(analysis.share(call, Ending.MARCH, Ending.POINT)),
        euchred=Percent(analysis.share(call, Ending.EUCHRED)),
    )


def _after_a_pass(analysis: Analysis, passing: Action, prefers_call: bool) -> list[Phrase]:
    """What often comes of it: its cost where a call is better, and otherwise its merits."""
    makers = analysis.makers(passing)
    euchre, thrown_in = (analysis.share(passing, each) for each in (Ending.EUCHRE, Ending.NO_SCORE))
    own = float((makers == analysis.seat).mean())
    partners = sum(float((makers == seat).mean()) for seat in analysis.seat.partners)
    by_partner = N_("After a pass partner calls {a} of the time.")
    if len(analysis.seat.partners) > 1:
        by_partner = N_("After a pass one of the partners calls {a} of the time.")
    merits = {
        N_("After a pass an opponent calls and is euchred {a} of the time."): euchre,
        N_("After a pass this hand gets to call another suit {a} of the time."): own,
        by_partner: partners,
        N_("After a pass the deal is thrown in {a} of the time."): thrown_in,
    }
    often = [say(words, a=Percent(chance)) for words, chance in merits.items() if chance >= _OFTEN]
    theirs = analysis.share(passing, Ending.THEIR_MARCH, Ending.THEIR_POINT, Ending.EUCHRED)
    if not often or (prefers_call and theirs >= _OFTEN):
        return [say(N_("After a pass the other side scores {a} of the time."), a=Percent(theirs))]
    return often[: 1 if prefers_call else 2]


def _donation(analysis: Analysis, call: Action, passing: Action) -> Text:
    """A call that expects to be euchred, to keep the opponents from a loner."""
    view, team = analysis.view, analysis.seat.team
    euchred, loners = analysis.share(call, Ending.EUCHRED), analysis.their_lone_marches(passing)
    costs_two = not (call.alone or view.rules.super_euchre or view.rules.defend_alone == "any")
    if euchred < _MOSTLY or loners < _REAL_THREAT or not costs_two:
        return Text()
    loner, standing = _march(view, team.others[0], alone=True), view.standing_before
    threat = N_(
        "After a pass the opponents make a loner {loners} of the time, for {points} points."
    )
    if standing.after(loner).is_over and not standing.after(_euchre(view, team)).is_over:
        threat = N_(
            "After a pass the opponents make a loner {loners} of the time, and win the game."
        )
    donation = N_("{call} is a donation: it is euchred {euchred} of the time, but only for 2.")
    return text(
        say(donation, call=doing(call, view), euchred=Percent(euchred)),
        say(threat, loners=Percent(loners), points=max(loner.points)),
    )


def _who_goes_out(view: View, team: Team) -> Phrase | None:
    """For cutthroat, where a euchre pays both defenders, and one of them may need no more."""
    winner = view.standing_before.after(_euchre(view, team)).winner
    if len(team.others) == 1 or winner is None or winner is team:
        return None
    return say(N_("A euchre here would win the game for {seat}."), seat=winner.seats[0])


def _march(view: View, makers: Team, *, alone: bool) -> Outcome:
    return Outcome.from_tricks(view.rules, makers, view.rules.hand_size, alone=alone)


def _euchre(view: View, makers: Team) -> Outcome:
    return Outcome.from_tricks(view.rules, makers, TRICKS_TO_MAKE - 1)


def _gift_to_dealer(view: View, call: Action) -> Phrase | None:
    """Said of an upcard that is high enough to matter."""
    assert view.seat is not None
    if call.kind is not ActionKind.ORDER or view.upcard.rank not in (Rank.JACK, Rank.ACE):
        return None
    if view.dealer.team is not view.seat.team:
        return say(N_("An opponent would pick up {card}."), card=view.upcard)
    if view.dealer in view.seat.partners and not call.alone:
        return say(
            N_("{ally} would pick up {card}."), ally=ally(view.dealer, view), card=view.upcard
        )
    return None


def _next_suit(analysis: Analysis, call: Action) -> Phrase | None:
    """The old advice to call next, said when the passes do make a bower unlikely to be theirs."""
    view, seat = analysis.view, analysis.seat
    is_next = view.phase is Phase.SECOND_ROUND and call.suit is view.upcard_suit.same_colour
    if not is_next or call.alone or view.dealer.team is seat.team or call.suit is None:
        return None
    opponents = [each for each in view.rules.seats if each.team is not seat.team]
    blind_guess = len(opponents) * view.rules.hand_size / len(view.unseen)
    for bower in (Card.of(Rank.JACK, call.suit), Card.of(Rank.JACK, view.upcard_suit)):
        theirs = float(analysis.holders()[opponents, bower.index].sum())
        if bower in view.unseen and theirs < _NOTABLY_LESS * blind_guess:
            return say(
                N_(
                    "This is next: with {suit} turned down, "
                    "an opponent has {card} only {a} of the time."
                ),
                suit=view.upcard_suit,
                card=bower,
                a=Percent(theirs),
            )
    return None
