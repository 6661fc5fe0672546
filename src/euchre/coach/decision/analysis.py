"""The rollouts of one decision, and what can be concluded from them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from euchre.bots.seeding import Seeding
from euchre.bots.strong import WITHOUT_NETWORK, StrongBot
from euchre.coach.card_count import CardCount
from euchre.coach.decision.advice import Ending
from euchre.coach.decision.chances import chances_after
from euchre.coach.decision.estimates import LONGEST_RUN, Estimate, estimate
from euchre.coach.decision.tempers import UNKNOWN, Tempers
from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import EUCHRED, MADE, MARCHED, NOBODY, SWEPT
from euchre.engine.core.style import Styles
from euchre.engine.policy.evaluation import Opinion, evaluate
from euchre.engine.rollouts import Rollouts
from euchre.rules import Action, Card, Outcome, Phase, Seat, Team, View
from euchre.rules.scoring import TRICKS_TO_MAKE

Flags = NDArray[np.bool_]

# The bots' own choice comes first unless another leads it by this many standard errors, and an
# action that they never consider, such as a loner that cannot gain, needs a far clearer lead.
_LEAD_TO_OVERRULE, _LEAD_TO_SURPRISE = 1.0, 3.0
# Counting where the cards lay takes 2 KB a sample, and whole percents need no more than these.
_ENOUGH_TO_PLACE_CARDS = 20_000

# Whether this seat's team are the makers, and how the makers fare.
_MAKERS_RESULTS = {
    Ending.MARCH: (True, [MARCHED]),
    Ending.POINT: (True, [MADE]),
    Ending.EUCHRED: (True, [EUCHRED, SWEPT]),
    Ending.THEIR_MARCH: (False, [MARCHED]),
    Ending.THEIR_POINT: (False, [MADE]),
    Ending.EUCHRE: (False, [EUCHRED, SWEPT]),
}


class Analysis:
    """Everything here follows from the view and the seed, so no hidden card can change it."""

    def __init__(self, view: View, seed: int, tempers: Tempers = UNKNOWN) -> None:
        assert view.seat is not None
        self.view, self.seat, self.samples = view, view.seat, 0
        self.by_points = view.rules.target_score is None
        tempers.check(view.rules)
        self.tempers = tempers
        self._rollouts = Rollouts(
            view, Seeding(seed).number_for(view), tablemates=tempers.tablemates
        )
        self._holders: Floats | None = None
        # A conclusion asks for each of these many times. They hold until the next samples.
        self._points: dict[Action, Floats] = {}
        self._chances: dict[Action, Floats] = {}
        self._gaps: dict[tuple[Action, Action, bool], Estimate] = {}
        self._ended: dict[tuple[Action, Ending], Flags] = {}
        self._opinions, self.is_decided = _first_opinions(view)
        self._stand_ins = {action: self._stand_in(action) for action in view.legal_actions}
        self.distinct = list(dict.fromkeys(self._stand_ins.values()))
        """The legal actions, with one standing in for each group of equals."""

    def extend(self, samples: int) -> None:
        samples = -(-samples // LONGEST_RUN) * LONGEST_RUN
        self._holders = self.holders() if self.samples >= _ENOUGH_TO_PLACE_CARDS else None
        self._rollouts.extend(samples, self.distinct)
        for known in (self._points, self._chances, self._gaps, self._ended):
            known.clear()
        self.samples += samples

    def are_equal(self, one: Action, other: Action) -> bool:
        return self.is_decided or self._stand_ins[one] == self._stand_ins[other]

    def is_considered(self, action: Action) -> bool:
        """Whether the bots would weigh this action at all."""
        return any(opinion.action == action for opinion in self._opinions)

    def points(self, action: Action) -> Floats:
        action = self._stand_ins[action]
        if action not in self._points:
            self._points[action] = self._rollouts.points(action).astype(np.float64)
        return self._points[action]

    def chances(self, action: Action) -> Floats:
        """The chance of winning the game after each sample."""
        action = self._stand_ins[action]
        if action not in self._chances:
            self._chances[action] = self._rollouts.chances(action)
        return self._chances[action]

    def worths(self, action: Action) -> Floats:
        """Each sample's result in the measure that the game is played for."""
        return self.points(action) if self.by_points else self.chances(action)

    def usual_worth(self, *, as_makers: bool) -> float:
        """The worth of a call that is just made, by this seat's team or by an opponent."""
        makers = self.seat.team
        if not as_makers:
            maker = self.view.maker
            makers = makers.others[0] if maker is None or maker.team is makers else maker.team
        points, chance = self._after(makers, is_made=True)
        return points if self.by_points else chance

    def points_gap(self, one: Action, other: Action) -> Estimate:
        return self._gap(one, other, in_points=True)

    def chance_gap(self, one: Action, other: Action) -> Estimate:
        return self._gap(one, other, in_points=False)

    def gap(self, one: Action, other: Action) -> Estimate:
        """How much better the first action is, in the measure that the game is played for."""
        return self.points_gap(one, other) if self.by_points else self.chance_gap(one, other)

    def ended(self, action: Action, ending: Ending) -> Flags:
        """Which samples ended in this way."""
        key = self._stand_ins[action], ending
        if key not in self._ended:
            self._ended[key] = self._flag(*key)
        return self._ended[key]

    def share(self, action: Action, *endings: Ending) -> float:
        count = sum(int(np.count_nonzero(self.ended(action, each))) for each in endings)
        return count / self.samples

    def layouts(self, samples: Iterable[int]) -> Iterator[dict[Seat, tuple[Card, ...]]]:
        """The hands in those samples."""
        rules, hands = self.view.rules, self._rollouts.hands()
        for sample in samples:
            yield {
                seat: tuple(card for card in rules.deck if int(bits) >> card.index & 1)
                for seat, bits in zip(rules.seats, hands[sample], strict=True)
            }

    def makers(self, action: Action) -> NDArray[np.int8]:
        """Who made trump in each sample."""
        return self._rollouts.endings(self._stand_ins[action])["maker"]

    def makers_tricks(self, action: Action) -> Floats:
        """Only for Bid Euchre: other deals are played out only until their points are certain."""
        tricks: Floats = self._rollouts.endings(self._stand_ins[action])["tricks"].astype(float)
        return tricks

    def their_lone_marches(self, action: Action) -> float:
        alone = self._rollouts.endings(self._stand_ins[action])["alone"]
        return float((self.ended(action, Ending.THEIR_MARCH) & alone).mean())

    def holders(self) -> Floats:
        """The chance that each seat holds each card, by seat and `Card.index`."""
        if self._holders is None:
            self._holders = self._rollouts.holders()
        return self._holders

    def styles(self, seat: int) -> Styles:
        """The style in which a seat of four was played, in each sample."""
        return self._rollouts.styles(seat)

    def best(self) -> Action:
        """The action to advise: what the bots would do, unless the rollouts say otherwise."""
        opinions = [each for each in self._opinions if each.action in self.distinct]
        leader = max(opinions, key=self._merit)
        choice = next(each for each in opinions if not self._overrules(leader.action, each.action))
        if choice.price > leader.price:
            choice = leader
        points = self.points(choice.action)
        ties = [each for each in opinions if (self.points(each.action) == points).all()]
        best = min(ties, key=lambda each: each.oddness).action
        for action in self.distinct:
            gap = self.gap(action, best)
            if not self.is_considered(action) and gap.mean > _LEAD_TO_SURPRISE * gap.error:
                best = action
        return best

    def _merit(self, opinion: Opinion) -> float:
        return float(self._rollouts.values(opinion.action).mean()) - opinion.price

    def _overrules(self, one: Action, other: Action) -> bool:
        gap = self.gap(one, other)
        if not gap.mean:  # the game may not hang on the points, but people still play for them
            gap = self.points_gap(one, other)
        return gap.mean > _LEAD_TO_OVERRULE * gap.error

    def _gap(self, one: Action, other: Action, *, in_points: bool) -> Estimate:
        if self.are_equal(one, other):
            return Estimate(0.0, 0.0)
        key = self._stand_ins[one], self._stand_ins[other], in_points
        if key not in self._gaps:
            results = self.points if in_points else self.chances
            self._gaps[key] = estimate(results(one) - results(other), self._swing[not in_points])
        return self._gaps[key]

    def _flag(self, action: Action, ending: Ending) -> Flags:
        endings = self._rollouts.endings(action)
        maker, result = endings["maker"], endings["result"]
        passed_out: Flags = maker == NOBODY
        if ending is Ending.NO_SCORE:
            return passed_out
        we_make, results = _MAKERS_RESULTS[ending]
        is_ours = maker % len(self.view.score) == self.seat.team
        is_result = (result == results[0]) | (result == results[-1])
        flags: Flags = ~passed_out & (is_ours == we_make) & is_result
        return flags

    @cached_property
    def _swing(self) -> tuple[float, float]:
        """What lies between making a call and being euchred, in points and in winning chance."""
        made, failed = (self._after(self.seat.team, is_made=each) for each in (True, False))
        return made[0] - failed[0], made[1] - failed[1]

    def _after(self, makers: Team, *, is_made: bool) -> tuple[float, float]:
        """The net points and the winning chance when the makers just succeed, or just fail."""
        view, team = self.view, self.seat.team
        bid = None if view.rules.has_upcard else view.bid or view.rules.min_bid
        tricks = (bid or TRICKS_TO_MAKE) - (not is_made)
        outcome = Outcome.from_tricks(view.rules, makers, tricks, bid=bid)
        net = outcome.points[team] - fmean(outcome.points[other] for other in team.others)
        return net, chances_after(view, outcome)[team]

    def _stand_in(self, action: Action) -> Action:
        """The action that the bots would take in place of this one, if the two are equals."""
        if self.view.phase is Phase.BLIND_CALL:  # all suits are alike to one who has seen no card
            return self._opinions[0].action
        if action.card is None or self.is_considered(action):
            return action
        count = CardCount(self.view, self.view.trump)
        for opinion in self._opinions:
            if opinion.action.card and count.are_equals(action.card, opinion.action.card):
                return opinion.action
        return action


def _first_opinions(view: View) -> tuple[list[Opinion], bool]:
    """The actions that the bots weigh, their favourite first, and whether the deal is decided."""
    if view.phase not in WITHOUT_NETWORK:
        return evaluate(view)
    usual = StrongBot().choose(view)
    others = [Opinion(action, 0.0, 1.0) for action in view.legal_actions if action != usual]
    return [Opinion(usual, 0.0, 0.0), *others], False
