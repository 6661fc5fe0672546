"""Steps through a transcript to find out who did what, and how the deal ended.

The walk goes on past an action that breaks a rule, so that the deal is scored as it was played.
"""

from typing import NamedTuple

from euchre.language import N_, Message
from euchre.records.problems import Problem
from euchre.records.replay.card_words import CardWords
from euchre.records.replay.transcript import NO_TRUMP, ORDER, PASS, Exchange, Transcript, Words
from euchre.rules import Action, ActionKind, Card, Phase, Rules, Seat, Suit, actions
from euchre.rules.cards import HAND_SIZE
from euchre.rules.state import State


class Step(NamedTuple):
    """An action, and the state before it. An action lacks the cards that the record lacks."""

    state: State
    seat: Seat
    action: Action
    written_at: int | None = None
    """Its index among the transcript's calls or cards, if it is one of those."""

    @property
    def is_play(self) -> bool:
        return self.action.kind is ActionKind.PLAY

    @property
    def trick_number(self) -> int | None:
        return len(self.state.tricks) + 1 if self.is_play else None


class Walk:
    """`steps` lead to `state`. Who acted is certain for the first `certain_steps` of them."""

    def __init__(self, transcript: Transcript, rules: Rules) -> None:
        self.words = CardWords(transcript, rules)
        self.upcard = self.words.card(transcript.upcard)
        self.steps: list[Step] = []
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.taken: tuple[Card, ...] = ()
        """What is known of the cards that came from the kitty in going under."""
        self.certain_steps: int | None = None
        self._course = transcript.course
        self._exchanges = list(self._course.exchanges)
        self._discard = self._course.discard
        self._calls_read = 0
        self._written_steps = 0
        upcard = self.upcard or self._stand_in_upcard(transcript.upcard)
        self.state = State.start(rules, transcript.dealer, upcard)
        if self.upcard is None and self.words.trump is None and ORDER in self._course.calls:
            self._error("unknown_trump", N_("The upcard's suit is unknown, and so is trump."))
            return
        self._open()
        self._report_leftovers()
        self._play()
        # A decline or a face-down card is implied only by what is written after it.
        if self._written_steps < len(self.steps):
            self.state = self.steps[self._written_steps].state
            del self.steps[self._written_steps :]

    def _stand_in_upcard(self, word: str) -> Card:
        is_ordered = ORDER in self._course.calls
        cards = self.words.candidates(word) or (Card("9s"),)
        return max(cards, key=lambda card: (card.suit is self.words.trump) == is_ordered)

    def _take(
        self, action: Action, written_at: int | None = None, *, implied: bool = False
    ) -> None:
        assert self.state.turn is not None
        self.steps.append(Step(self.state, self.state.turn, action, written_at))
        self.state = self.state.after(action)
        if not implied:
            self._written_steps = len(self.steps)

    def _offer(self, action: Action, is_taken: bool) -> None:
        self._take(action if is_taken else actions.DECLINE, implied=not is_taken)

    def _error(self, code: str, template: str, trick: int | None = None, **fields: object) -> None:
        self.errors.append(Problem(code, Message(template, **fields), trick=trick))

    def _open(self) -> None:
        """Everything up to the first lead."""
        while (seat := self.state.turn) is not None and self.state.phase is not Phase.PLAY:
            match self.state.phase:
                case Phase.REDEAL:
                    self._offer(actions.REDEAL, self._shows_hand(seat))
                case Phase.GO_UNDER:
                    self._go_under(seat)
                case Phase.BLIND_ALONE:
                    self._offer(actions.ALONE, self._course.alone)
                case Phase.DEFEND_ALONE:
                    self._offer(actions.DEFEND_ALONE, self._course.lone_defender == seat)
                case Phase.GIVE:
                    self._face_down(ActionKind.GIVE, self._claim(seat, seat.partner, 1))
                case Phase.DISCARD:
                    self._discard_from(seat)
                case _:
                    if not self._call():
                        return

    def _claim(self, sender: Seat | None, receiver: Seat, count: int) -> Words | None:
        for exchange in self._exchanges:
            if exchange[:2] == (sender, receiver) and len(exchange.cards) == count:
                self._exchanges.remove(exchange)
                return exchange.cards
        return None

    def _shows_hand(self, seat: Seat) -> bool:
        """Where redeals are offered twice, a hand was shown at the offer after the last action."""
        is_early = not self.state.is_late_redeal
        goes_on = self._calls_read < len(self._course.calls) or self._discard
        if is_early and goes_on and self.state.rules.no_ace_no_face_no_trump:
            return False
        return self._claim(seat, seat, HAND_SIZE) is not None

    def _known(self, words: Words | None) -> tuple[Card, ...]:
        return tuple(sorted(card for word in words or () if (card := self.words.card(word))))

    def _go_under(self, seat: Seat) -> None:
        shown = self._claim(seat, seat, actions.CARDS_UNDER)
        taken = self._claim(None, seat, actions.CARDS_UNDER)
        cards = self._known(shown)
        self.taken = self._known(taken)
        action = Action(ActionKind.GO_UNDER, cards if len(cards) == actions.CARDS_UNDER else ())
        self._offer(action, bool(shown or taken))

    def _face_down(self, kind: ActionKind, words: Words | None) -> None:
        self._take(Action(kind, self._known(words)), implied=words is None)

    def _discard_from(self, seat: Seat) -> None:
        words = self._claim(seat, seat.partner, 1) if self.state.gift_given else None
        if words is None and self._discard:
            words, self._discard = (self._discard,), None
        self._face_down(ActionKind.DISCARD, words)

    def _call(self) -> bool:
        calls, phase = self._course.calls, self.state.phase
        while phase is Phase.BLIND_CALL and calls[self._calls_read :][:1] == (PASS,):
            self._calls_read += 1
        if self._calls_read == len(calls):
            return False
        word, alone = calls[self._calls_read], self._course.alone
        if word == PASS:
            action = actions.PASS
        elif phase is Phase.FIRST_ROUND and word in (ORDER, self.state.upcard_suit):
            action = Action(ActionKind.ORDER, alone=alone)
        elif phase is Phase.BLIND_CALL and word in tuple(Suit):
            action = Action(ActionKind.CALL, suit=Suit(word))
        elif phase is Phase.SECOND_ROUND and word in (*Suit, NO_TRUMP):
            suit = None if word == NO_TRUMP else Suit(word)
            action = Action(ActionKind.CALL, suit=suit, alone=alone)
        else:
            message = Message(N_("The call {call} is not possible in this round."), call=word)
            self.errors.append(Problem("impossible_call", message, seat=self.state.turn))
            return False
        self._take(action, self._calls_read)
        self._calls_read += 1
        return True

    def _report_leftovers(self) -> None:
        if self.errors:
            return
        if self._calls_read < len(self._course.calls):
            self._error("extra_calls", N_("There are calls after the bidding has ended."))
        if self._exchanges:
            self._report_exchange(self._exchanges[0])
        defender, maker = self._course.lone_defender, self.state.maker
        if defender is not None and maker is not None and defender.team is maker.team:
            self._error("maker_defends", N_("{seat} is not a defender."), seat=defender)
        if self._discard:
            message = Message(N_("The discard is ignored, since the upcard was not picked up."))
            self.warnings.append(Problem("discard_ignored", message))

    def _report_exchange(self, exchange: Exchange) -> None:
        self._error(
            "impossible_exchange",
            N_("The rules do not let {seat} receive {cards} here."),
            seat=exchange.receiver,
            cards=self._known(exchange.cards) or exchange.cards,
        )

    def _play(self) -> None:
        tricks, index = self._course.tricks, 0
        size = len(Seat) - len(self.state.sitting_out)
        for number, words in enumerate(tricks, start=1):
            if self.state.phase is not Phase.PLAY:
                if any(tricks[number - 1 :]) and not self.errors:
                    self._report_misplaced_play(number)
                return
            if len(words) > size or (len(words) < size and any(tricks[number:])):
                template = N_("The number of cards should be {expected}, not {count}.")
                self._error("wrong_trick_size", template, number, expected=size, count=len(words))
                return
            self._play_trick(words, index)
            index += len(words)

    def _report_misplaced_play(self, trick: int) -> None:
        if self.state.phase is Phase.OVER:
            self._error("play_after_end", N_("Cards are played after the deal has ended."), trick)
        else:
            self._error("play_before_trump", N_("Cards are played before trump is made."), trick)

    def _play_trick(self, words: Words, first_index: int) -> None:
        start = self.state
        options = [self.words.candidates(word) or start.rules.deck for word in words]
        cards = _weakest(start, options)
        for index, (word, card) in enumerate(zip(words, cards, strict=True), start=first_index):
            self._take(Action.parse(card), index)
            if self.words.card(word) is None:
                self.steps[-1] = self.steps[-1]._replace(action=Action(ActionKind.PLAY))
        if len(self.state.tricks) > len(start.tricks) and _may_differ(start, cards, options):
            message = Message(
                N_("An unknown card may have won; the trick is counted for {seat}."),
                seat=self.state.tricks[-1].winner,
            )
            self.warnings.append(Problem("winner_assumed", message, trick=len(self.state.tricks)))
            self.certain_steps = self.certain_steps or len(self.steps)


def _weakest(start: State, options: list[tuple[Card, ...]]) -> list[Card]:
    """Stand-ins for a trick's unknown cards, on the idea that winners get written down."""
    trump = start.trump
    followed = next((cards[0].suit_under(trump) for cards in options if len(cards) == 1), None)
    chosen, trick = [], start.trick
    for seat, cards in zip(Seat, options, strict=False):
        card = min(
            cards,
            key=lambda card: (
                trick.would_win(card, trump) if trick.cards else card.suit_under(trump) != followed,
                card.strength(trump),
            ),
        )
        chosen.append(card)
        trick = trick.after(seat, card, trump)
    return chosen


def _may_differ(start: State, cards: list[Card], options: list[tuple[Card, ...]]) -> bool:
    """Whether another choice for an unknown card gives the trick to another seat."""

    def winning_place(played: list[Card]) -> Seat | None:
        trick = start.trick
        for place, card in zip(Seat, played, strict=False):
            trick = trick.after(place, card, start.trump)
        return trick.winner

    assumed = winning_place(cards)
    return any(
        winning_place([*cards[:place], other, *cards[place + 1 :]]) != assumed
        for place, others in enumerate(options)
        for other in others
        if other is not cards[place]
    )
