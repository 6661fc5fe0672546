"""One recorded deal, and what each seat knew at each of its turns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from euchre.language import N_, EuchreError, Message
from euchre.records.marks import Mark, comments_on, with_marks
from euchre.records.problems import Problem, message_of
from euchre.records.replay.filling import fill_in
from euchre.records.replay.reconstruction import Reconstruction, reconstruct
from euchre.records.replay.supposing import if_dealt, with_each_possible_hand
from euchre.records.replay.transcript import Transcript
from euchre.records.replay.walk import Step
from euchre.rules import (
    Action,
    ActionKind,
    Card,
    Deal,
    Move,
    Outcome,
    OutcomeKind,
    Phase,
    Rules,
    Seat,
    View,
)
from euchre.rules.cards import HAND_SIZE
from euchre.rules.state import State

_ASSUMING_WARNINGS = ("upcard_discarded", "suits_assumed", "went_under")


@dataclass(frozen=True, slots=True)
class Decision:
    """`moves[index]` of a deal, with what its seat knew, or else the reason why that is not known.

    `assumptions` are to be stated beside any judgement of the view.
    """

    index: int
    seat: Seat
    action: Action
    view: View | None
    reason: Message | None = None
    assumptions: tuple[Message, ...] = ()


class Line(NamedTuple):
    """An alternative line: a deal that shares the first `start` moves of the main line."""

    start: int
    deal: RecordedDeal


@dataclass(frozen=True, eq=False)
class RecordedDeal:
    """A deal in a record. Unlike a `Deal` it may lack cards, or break the rules."""

    number: int
    """Its place in the game, from 1."""
    rules: Rules
    """The game's rules, with leave to discard the upcard or to go under if this deal shows it."""
    score: tuple[int, ...]
    """The score by team before this deal."""
    deals_played: int
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    # Both are None for a deal that could not be read, and the second for one that cannot be scored.
    _transcript: Transcript | None = field(default=None, repr=False)
    _known: Reconstruction | None = field(default=None, repr=False)
    _score_is_sure: bool = field(default=True, repr=False)
    _loner_needs_five: bool = field(default=False, repr=False)
    _unknown_rules: tuple[str, ...] = field(default=(), repr=False)

    @property
    def outcome(self) -> Outcome | None:
        """How the deal ended as it was played, legally or not; None if it is unfinished."""
        return self._known.outcome if self._known else None

    @property
    def points(self) -> tuple[int, ...] | None:
        return self.outcome.points if self.outcome else None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The actions up to the first unknown card in a trick. A face-down card may be missing."""
        return tuple(Move(step.seat, step.action) for step in self._steps)

    @cached_property
    def positions(self) -> tuple[View, ...]:
        """A spectator's view before each move and after the last; none if it cannot be shown."""
        public = tuple(move.seen_by(None) for move in self.moves)
        played = self.deals_played if self.rules.num_deals else 0
        return tuple(
            View(state, public[:index], None, (), self.score, played, None, ())
            for index, state in enumerate(self._known.states if self._known else ())
        )

    @property
    def is_complete(self) -> bool:
        """Whether all four hands are known from the deal to the last move."""
        return bool(self.positions) and all(
            tuple(map(len, self.known_hands(index))) == position.hand_sizes
            for index, position in enumerate(self.positions)
        )

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        if self._transcript is None:
            return ()
        lines = []
        for branch in self._transcript.branches:
            deal = self._lending_hands(replay(self._transcript.along(branch), self))
            written = [i for i, step in enumerate(deal._steps) if step.written_at is not None]
            start = next(iter(written[branch.kept :]), len(deal.moves))
            lines.append(Line(min(start, _shared_length(self.moves, deal.moves)), deal))
        return tuple(lines)

    def known_hands(self, index: int) -> tuple[tuple[Card, ...], ...]:
        """For each seat, the cards that it is known to hold at `positions[index]`."""
        index = range(len(self.positions))[index]
        assert self._known is not None
        return tuple(self._known.holdings.hand(seat, index) for seat in self.rules.seats)

    def comments(self, index: int) -> tuple[str, ...]:
        """What people wrote about `moves[index]`."""
        if self._transcript is None:
            raise IndexError(index)
        return comments_on(self._transcript.course, self._steps, index)

    def decisions(self, seat: int | None = None) -> tuple[Decision, ...]:
        """Every turn of one seat, or of all seats, forced moves included."""
        return tuple(
            self._decision(index, step)
            for index, step in enumerate(self._steps)
            if seat in (None, step.seat)
        )

    def possibilities(self, index: int) -> tuple[Decision, ...]:
        """For a call that lacks a card or two, the decision with each hand that fits the deal."""
        known, step = self._known, self._steps[index]
        if known is None or self.errors or step.is_play or step.action.is_secret:
            return ()
        found = tuple(
            replace(self, _known=each)._decision(index, each.steps[index])
            for each in with_each_possible_hand(known, step.seat)
        )
        return found if all(each.view for each in found) else ()

    def view_of(self, seat: int, index: int) -> View | None:
        """What a seat knew at `positions[index]`; None if the record does not tell."""
        viewer, position = self.rules.seat(seat), self.positions[index]
        hand = () if position.phase is Phase.BLIND_CALL else self.known_hands(index)[viewer]
        try:
            return self._view_with(viewer, index, hand)
        except EuchreError:
            return None

    def playable(self, index: int, *, seed: int = 0) -> Deal | None:
        """A deal at `positions[index]` in which cards that the record lacks are dealt at random."""
        if self._known is None or not self.positions:
            return None
        return fill_in(self._known, range(len(self.positions))[index], seed)

    @property
    def _steps(self) -> tuple[Step, ...]:
        return self._known.steps if self._known else ()

    def _marked(self, marks: Mapping[int, Mark | None]) -> RecordedDeal:
        deal = self._transcribed()
        if deal._transcript is None or not marks:
            return self
        course = with_marks(deal._transcript.course, deal._steps, marks)
        return replace(deal, _transcript=replace(deal._transcript, course=course))

    def _transcribed(self) -> RecordedDeal:
        """The same deal with its transcript, which one that was read from EGN or PTN has."""
        return self

    def _lending_hands(self, line: RecordedDeal) -> RecordedDeal:
        """An alternative line, with the cards that only this one shows, unless they do not fit."""
        if line._known is None or not self.positions or self.errors or line.errors:
            return line
        known = if_dealt(line._known, dict(zip(self.rules.seats, self.known_hands(0), strict=True)))
        return replace(line, _known=known) if known else line

    def _view_with(self, seat: Seat, index: int, hand: tuple[Card, ...]) -> View:
        position = self.positions[index]
        return View.from_facts(
            seat=seat,
            dealer=position.dealer,
            upcard=position.upcard,
            hand=hand,
            history=self.moves[: len(position.history)],
            rules=self.rules,
            score=self.score,
            deals_played=self.deals_played,
        )

    def _decision(self, index: int, step: Step) -> Decision:
        seat, action = step.seat, step.action
        hand = () if step.state.phase is Phase.BLIND_CALL else self.known_hands(index)[seat]
        if reason := self._what_is_missing(index, step, hand):
            return Decision(index, seat, action, None, reason)
        try:
            view = self._view_with(seat, index, hand)
        except EuchreError as error:
            return Decision(index, seat, action, None, message_of(error))
        return Decision(index, seat, action, view, None, self._assumptions(view))

    def _what_is_missing(self, index: int, step: Step, hand: tuple[Card, ...]) -> Message | None:
        if self.errors:
            return Message(N_("The record of this deal has an error."))
        if self._loner_needs_five and _may_be_alone(step.state):
            return Message(N_("The rule aloneTake5 changes what a loner is worth."))
        if self._unknown_rules and step.state.phase not in (Phase.DISCARD, Phase.PLAY):
            template = N_("The unknown options {names} may change the bidding.")
            return Message(template, names=self._unknown_rules)
        if any(_lacks_cards(move, ActionKind.GO_UNDER) for move in self.moves[: index + 1]):
            return Message(N_("The record lacks the cards that were shown to go under."))
        size = self.positions[index].hand_sizes[step.seat]
        if len(hand) < size and step.state.phase is not Phase.BLIND_CALL:
            lacks_discard = any(
                move.seat == step.seat and _lacks_cards(move, ActionKind.DISCARD)
                for move in self.moves[index:]
            )
            if lacks_discard and len(hand) >= HAND_SIZE - 1:
                return Message(N_("The record lacks {seat}'s discard."), seat=step.seat)
            return Message(N_("The record lacks cards that {seat} held."), seat=step.seat)
        if step.action.is_secret and not step.action.cards:
            return Message(N_("The record does not say which card was chosen."))
        return None

    def _assumptions(self, view: View) -> tuple[Message, ...]:
        found = [each.message for each in self.warnings if each.code in _ASSUMING_WARNINGS]
        if any(
            move.seat == view.seat and _lacks_cards(move, ActionKind.DISCARD)
            for move in view.history
        ):
            template = N_("The record lacks {seat}'s discard, so it counts as an unseen card.")
            found.append(Message(template, seat=view.seat))
        if view.seat == view.maker and any(
            _lacks_cards(move, ActionKind.GIVE) for move in self.moves[: len(view.history)]
        ):
            found.append(Message(N_("The record does not say which card the partner gave.")))
        if self._unknown_rules:
            template = N_("The unknown options {names} are taken not to change the card play.")
            found.append(Message(template, names=self._unknown_rules))
        if not self._score_is_sure:
            found.append(Message(N_("The score leaves out an earlier deal that has no result.")))
        return tuple(found)


def replay(transcript: Transcript, place: RecordedDeal) -> RecordedDeal:
    """The deal that `transcript` describes, with the number, rules and score of `place`."""
    known = reconstruct(transcript, place.rules)
    ending = known.outcome
    if place._loner_needs_five and ending and ending.alone and ending.kind is OutcomeKind.MADE:
        message = Message(
            N_("The loner takes {count} tricks, which Best Bower cannot score under aloneTake5."),
            count=max(ending.tricks),
        )
        error = Problem("unsupported_rule", message, deal=place.number)
        return replace(place, errors=(error,), warnings=(), _transcript=transcript, _known=None)
    return replace(
        place,
        rules=known.rules,
        errors=tuple(replace(each, deal=place.number) for each in known.errors),
        warnings=tuple(replace(each, deal=place.number) for each in known.warnings),
        _transcript=transcript,
        _known=known,
    )


def _may_be_alone(state: State) -> bool:
    return state.alone or state.maker is None or state.phase is Phase.BLIND_ALONE


def _lacks_cards(move: Move, kind: ActionKind) -> bool:
    return move.action.kind is kind and not move.action.cards


def _shared_length(first: tuple[Move, ...], second: tuple[Move, ...]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one.seen_by(None) != other.seen_by(None):
            return index
    return min(len(first), len(second))
