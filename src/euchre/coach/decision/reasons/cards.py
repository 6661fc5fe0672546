"""Facts of the position that hold for the better card, and not for the other."""

from collections.abc import Iterator

from euchre.coach.card_count import CardCount
from euchre.coach.decision.analysis import Analysis
from euchre.coach.wording import Phrase, ally, say
from euchre.language import N_
from euchre.rules import Card, Outcome, Phase, Rank, Seat
from euchre.rules.scoring import TRICKS_TO_MAKE

# How many trumps a seat must hold on average, before a sentence counts on it having one.
_LIKELY_TRUMPS = 0.4


def fact(analysis: Analysis, best: Card, other: Card) -> Phrase | None:
    """The most telling fact, if any holds."""
    contrast, view = _Contrast(analysis, best, other), analysis.view
    if view.phase is Phase.GIVE:
        facts = contrast.gifts()
    elif view.phase is Phase.DISCARD:
        facts = contrast.discards()
    else:
        facts = contrast.follows() if view.trick.cards else contrast.leads()
    return next(facts, None)


class _Contrast(CardCount):
    """Each method yields the facts that hold, the most telling first."""

    def __init__(self, analysis: Analysis, best: Card, other: Card) -> None:
        super().__init__(analysis.view, analysis.view.trump)
        self.best, self.other, self._analysis = best, other, analysis

    def leads(self) -> Iterator[Phrase]:
        if self.is_trump(self.best):
            yield from self._trump_leads()
        else:
            yield from self._side_leads()

    def follows(self) -> Iterator[Phrase]:
        trick = self.view.trick
        best_wins, other_wins = (trick.would_win(c, self.trump) for c in (self.best, self.other))
        helpers = [seat for seat in self.still_to_play if seat in self.allies]
        if other_wins and not best_wins and (rival := self._rival_who_would_go_out()) is not None:
            yield self._say(N_("Euchring the maker would win the game for {seat}."), seat=rival)
        elif best_wins and other_wins:
            yield from self._two_winners()
        elif best_wins:
            yield from self._taking()
        elif other_wins and trick.winner in self.allies:
            winning = N_("{ally} is winning the trick with {card}, so {other} can be saved.")
            yield self._say(winning, trick.winner, card=trick.winning_card)
        elif other_wins and helpers:
            yield self._say(
                N_("{best} leaves the trick to {ally}, and saves {other}."), helpers[-1]
            )
        elif other_wins:
            yield self._say(N_("{best} gives up this trick, and saves {other} for a later one."))
        else:
            yield from self.discards()

    def discards(self) -> Iterator[Phrase]:
        """For parting with a card: the dealer's discard, or one that cannot take the trick."""
        best, other = self.best, self.other
        if self._is_guard_of_left(other) and not self.is_trump(best):
            yield self._say(N_("Keep {other}: it guards the left bower against the right."))
        if self.is_trump(other) and not self.is_trump(best):
            yield self._say(N_("Keep {other}: it is a trump."))
        if self.is_boss(other) and not self.is_boss(best):
            highest = N_("Keep {other}: no card that is still out in {suit} beats it.")
            yield self._say(highest, suit=self.suit(other))
        if self._makes_void(best) and not self._makes_void(other):
            void = N_("Without {best} the hand has no {suit}, and can trump that suit.")
            yield self._say(void, suit=self.suit(best))
        if (guarded := self._guarded_by(other)) and self.suit(best) != self.suit(other):
            guard = N_("Keep {other}: it guards {card}, which only {higher} beats in that suit.")
            yield self._say(guard, card=guarded, higher=self.higher_out(guarded)[0])
        above_best, above_other = len(self.higher_out(best)), len(self.higher_out(other))
        if above_other == 1 < above_best:
            second = N_("Keep {other}: of those still out in its suit, only {higher} beats it.")
            yield self._say(second, higher=self.higher_out(other)[0])
        for seat in self.opponents:
            is_useless = self.has_shown_out(seat, best) and not self.has_shown_out(seat, other)
            if is_useless and seat == self.view.maker:
                useless = N_("{seat} has no {suit}, so {best} will not stop anything there.")
                yield self._say(useless, seat=seat, suit=self.suit(best))
        if self.strength(best) < self.strength(other) and above_other <= above_best:
            lower = N_("Keep {other}, the lower of the two.")
            yield self._say(lower if self.view.low else N_("Keep {other}, the higher of the two."))

    def gifts(self) -> Iterator[Phrase]:
        if self.trumps and self.best == self.trumps[0]:
            yield self._say(N_("{best} is the hand's highest trump."))
        if self.is_boss(self.best) and not self.is_boss(self.other):
            yield self._boss()

    def _trump_leads(self) -> Iterator[Phrase]:
        best, other = self.best, self.other
        if not self._likely_has_trump(*self.opponents):
            if self.is_boss(best) and not self.is_trump(other) and not self.is_boss(other):
                yield self._say(
                    N_("{best} is a sure trick, and forces discards before {other} is led.")
                )
        elif self.is_boss(best) and not (self.is_trump(other) and self.is_boss(other)):
            yield self._say(
                N_("No trump that is still out beats {best}: it wins and draws trumps.")
            )
        elif self.is_trump(other):
            if self.strength(best) < self.strength(other):
                yield self._say(N_("{best} draws trumps as well, and saves {other}."))
            elif len(self.higher_out(best)) == 1 < len(self.higher_out(other)):
                forces = N_("{best} wins the trick or forces out {higher}.")
                yield self._say(forces, higher=self.higher_out(best)[0])
        elif self.view.maker in self.allies:
            helps = N_("{ally} called, and {best} helps to draw the opponents' trumps.")
            yield self._say(helps, self.view.maker)
        elif self.is_boss(other):
            yield self._say(N_("{best} draws trumps first, so that {other} is harder to trump."))
        elif self.is_making:
            yield self._say(N_("{best} draws the opponents' trumps."))

    def _side_leads(self) -> Iterator[Phrase]:
        best, other = self.best, self.other
        if self.suit(best) != self.suit(other):
            for seat in self.allies:
                wants_ruff = not self.is_boss(best) and not self._can_ruff(seat, other)
                if wants_ruff and self._can_ruff(seat, best):
                    ruff = N_("{ally} has no {suit}, and may be able to trump {best}.")
                    yield self._say(ruff, seat, suit=self.suit(best))
            for seat in self.opponents:
                if self._can_ruff(seat, other) and not self._can_ruff(seat, best):
                    ruff = N_("{seat} has no {suit}, and may be able to trump {other}.")
                    yield self._say(ruff, seat=seat, suit=self.suit(other))
        if self.is_trump(other):
            yield from self._instead_of_trump()
        if self.is_boss(best) and not self.is_boss(other) and self.trump is None:
            yield self._boss()
        elif self.is_boss(best) and not self.is_boss(other) and not self.is_trump(other):
            yield self._say(
                N_("{best} wins unless it is trumped, and {other} may lose the lead to {higher}."),
                higher=self.higher_out(other)[0],
            )
        if self.is_trump(other):
            yield self._say(N_("{best} keeps {other} back, to trump with or win a later trick."))
        if self.is_boss(other) and not self.is_boss(best) and self._faces_a_loner:
            yield self._say(N_("Against a loner, keep {other} as a stopper for the last tricks."))
        if self._makes_void(best) and not self._makes_void(other):
            void = N_(
                "{best} is the hand's only card in {suit}, so that suit can be trumped next time."
            )
            yield self._say(void, suit=self.suit(best))
        fewer, more = (len(self.in_suit_of(card, self.out)) for card in (other, best))
        at_risk = self.is_boss(best) and self.is_boss(other) and not self.is_trump(other)
        if at_risk and fewer < more and self._likely_has_trump(*self.opponents):
            safer = N_("More cards are out in {suit}, so {best} is less likely to be trumped.")
            yield self._say(safer, suit=self.suit(best))

    def _instead_of_trump(self) -> Iterator[Phrase]:
        if self._is_guard_of_left(self.other):
            yield self._say(N_("Keep {other}: it guards the left bower against the right."))
        are_out = all(self.has_shown_out(seat, self.other) for seat in self.opponents)
        for seat in filter(self._likely_has_trump, self.allies):
            if are_out:
                spent = N_("No opponent has a trump left: {other} would draw only from {ally}.")
                yield self._say(spent, seat)
            if not self.is_making:
                yield self._say(
                    N_("{other} would draw trumps for the maker, from {ally} too."), seat
                )

    def _two_winners(self) -> Iterator[Phrase]:
        behind = [seat for seat in self.still_to_play if seat in self.opponents]
        if self.strength(self.best) < self.strength(self.other):
            yield self._say(
                N_("{best} is enough to take over the trick, and saves {other}.")
                if behind
                else N_("{best} is enough to win the trick, and saves {other}.")
            )
        elif behind and not self.is_boss(self.other):
            risk = N_("{seat} is still to play, and has a harder time beating {best} than {other}.")
            yield self._say(risk, seat=behind[0])

    def _taking(self) -> Iterator[Phrase]:
        trick = self.view.trick
        behind = [seat for seat in self.still_to_play if seat in self.opponents]
        we_lack, they_lack = self.tricks_lacking
        is_last_hope = they_lack == 1 and behind == self.still_to_play
        if trick.winner in self.allies:
            if behind:
                unsafe = N_("{card} from {ally} may not hold, since {seat} is still to play.")
                yield self._say(unsafe, trick.winner, card=trick.winning_card, seat=behind[0])
            else:
                yield self._say(N_("{best} overtakes {ally}, to lead next."), trick.winner)
        elif not behind and we_lack == 1:
            yield self._say(N_("{best} wins the last trick that this side needs."))
        elif is_last_hope:
            yield self._say(
                N_("The other side needs one more trick, and {other} gives it to them.")
            )
        elif not behind:
            yield self._say(N_("{best} wins the trick, and {other} does not."))
        elif self.suit(self.best) != trick.led_suit:
            yield self._say(N_("{best} trumps {card}."), card=trick.winning_card)
        else:
            yield self._say(
                N_("{best} beats {card}, and {other} does not."), card=trick.winning_card
            )

    def _boss(self) -> Phrase:
        return self._say(
            N_("No card that is still out in {suit} beats {best}."), suit=self.suit(self.best)
        )

    @property
    def _faces_a_loner(self) -> bool:
        return self.view.alone and not self.is_making

    def _rival_who_would_go_out(self) -> Seat | None:
        """In cutthroat, the other defender if a euchre would win the game for that one."""
        view = self.view
        if view.maker is None or self.is_making or self.seat.partners:
            return None
        euchre = Outcome.from_tricks(view.rules, view.maker.team, TRICKS_TO_MAKE - 1)
        winner = view.standing_before.after(euchre).winner
        return next((seat for seat in self.allies if seat.team is winner), None)

    def _makes_void(self, card: Card) -> bool:
        is_of_use = bool(self.trumps and self.in_suit_of(card, self.out))
        return is_of_use and not self.is_trump(card) and self.is_singleton(card)

    def _is_guard_of_left(self, card: Card) -> bool:
        if len(self.trumps) != 2 or card != self.trumps[1]:
            return False
        higher = self.higher_out(self.trumps[0])
        return self.trumps[0].is_left_bower(self.trump) and [c.rank for c in higher] == [Rank.JACK]

    def _guarded_by(self, card: Card) -> Card | None:
        """The second-best card of a side suit, if `card` is all that keeps it from falling."""
        mates = [each for each in self.in_suit_of(card, self.view.hand) if each != card]
        if len(mates) != 1 or self.is_trump(card) or len(self.view.hand) < 3:
            return None
        is_second_best = len(self.higher_out(mates[0])) == 1
        return (
            mates[0] if is_second_best and self.strength(mates[0]) > self.strength(card) else None
        )

    def _can_ruff(self, seat: Seat, card: Card) -> bool:
        is_void = self.has_shown_out(seat, card) and not self.is_trump(card)
        return is_void and self._likely_has_trump(seat)

    def _likely_has_trump(self, *seats: Seat) -> bool:
        holders = self._analysis.holders()
        trumps = [card.index for card in self.out if self.is_trump(card)]
        return sum(float(holders[seat, trumps].sum()) for seat in seats) >= _LIKELY_TRUMPS

    def _say(self, template: str, friend: Seat | None = None, **fields: object) -> Phrase:
        if friend is not None:
            fields["ally"] = ally(friend, self.view)
        return say(template, best=self.best, other=self.other, **fields)
