"""A position that is being entered on the advice page, and the address that holds it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
from urllib.parse import urlencode

from euchre import entry
from euchre.coach.decision.tempers import ROLES, UNKNOWN, Tempers
from euchre.engine.styles.tablemates import TYPICAL
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import Action, ActionKind, Card, Phase, Rules, Seat, UnreadableError, View
from euchre.rules.checks import check_cards, checked_standing
from euchre.rules.text import write_cards

_LONGEST_FIELD = 1000


@dataclass(frozen=True)
class Draft:
    """The fields are those of `euchre advise`: `hand` is what is held now, and you are South."""

    hand: tuple[Card, ...] = ()
    upcard: Card | None = None
    position: int = 1
    history: tuple[Action, ...] = ()
    #: Yours, and then the others' clockwise.
    score: tuple[int, ...] = (0, 0)
    deals_played: int = 0
    rules: Rules = field(default_factory=Rules)
    #: The first of the three cards that another seat is going under with.
    under: tuple[Card, ...] = ()
    #: How many more cards you hold that are only known to be low and no trumps: the `x`s.
    low_cards: int = 0
    tempers: Tempers = UNKNOWN

    @classmethod
    def empty(cls, rules: Rules, position: int = 1) -> "Draft":
        return cls(position=position, score=(0,) * len(rules.teams), rules=rules)

    @classmethod
    def of(cls, view: View, tempers: Tempers = UNKNOWN) -> "Draft":
        """The same position from South's chair."""
        assert view.seat is not None
        return cls(
            view.hand,
            view.upcard,
            (view.seat - view.dealer - 1) % len(view.rules.seats) + 1,
            tuple(
                replace(action, cards=(view.gift,))
                if view.gift and action.kind is ActionKind.GIVE
                else action
                for _, action in view.history
            ),
            tuple(view.score[team] for team in (view.seat.team, *view.seat.team.others)),
            view.deals_played,
            view.rules,
            tempers=tempers,
        )

    @classmethod
    def from_query(cls, query: Mapping[str, str], t: Translator = ENGLISH) -> "Draft":
        fields = {name: value.strip() for name, value in query.items() if value.strip()}
        if any(len(value) > _LONGEST_FIELD for value in fields.values()):
            raise UnreadableError("too_long", N_("The address is too long to be a position."))
        rules = entry.read_rules(fields.get("rules", "standard"))
        setting = entry.Setting(t, rules)
        draft = cls(
            upcard=entry.read_card(fields["upcard"], setting) if "upcard" in fields else None,
            position=entry.read_position(fields.get("position", "1"), len(rules.seats)),
            score=entry.read_score(fields.get("score", "-".join("0" * len(rules.teams))), rules),
            deals_played=entry.read_number(fields.get("played", "0")),
            rules=rules,
            under=entry.read_cards(fields.get("under", ""), setting),
            tempers=Tempers(**{role: fields[role] for role in ROLES if role in fields}),
        )
        draft.tempers.check(rules)
        if draft.has_begun:
            setting, draft = draft._with_history(fields.get("history", ""), t)
        elif "history" in fields:
            raise UnreadableError("no_upcard", N_("Pick your cards and the upcard first."))
        hand = fields.get("hand", "")
        cards, low_cards = entry.read_hand(hand, setting)
        draft = replace(draft, hand=cards, low_cards=low_cards)
        if not draft.has_begun or not (low_cards or draft.problem):
            return draft
        # An address that is typed may leave out what the command line lets one leave out.
        try:
            view = draft._as_told(hand, t)
        except EuchreError:
            return draft
        named = tuple(card for card in view.hand if card in (*cards, view.upcard))
        held = named if low_cards else view.hand
        return replace(Draft.of(view, draft.tempers), hand=held, low_cards=low_cards)

    @property
    def query(self) -> str:
        fields = {
            "hand": f"{write_cards(self.hand)} {'x' * self.low_cards}".strip(),
            "upcard": self.upcard,
            "position": self.position,
            "history": ".".join(str(action).replace(" ", "-") for action in self.history),
            "score": any(self.score)
            and ("-" if min(self.score) >= 0 else ",").join(map(str, self.score)),
            "played": self.deals_played,
            "rules": self.rules != Rules() and self.rules,
            "under": write_cards(self.under),
            **{role: word for role, word in asdict(self.tempers).items() if word != TYPICAL},
        }
        return urlencode({name: value for name, value in fields.items() if value})

    @property
    def url(self) -> str:
        return f"/advice?{self.query}"

    @property
    def you(self) -> Seat:
        return self.rules.seat("S")

    @property
    def dealer(self) -> Seat:
        return self.rules.seats[self.you - self.position]

    @property
    def has_begun(self) -> bool:
        """Whether the bidding can start: there is an upcard, or the form has none."""
        return self.upcard is not None or not self.rules.has_upcard

    @cached_property
    def table(self) -> View | None:
        """What a spectator has seen; None until the deal has begun."""
        return self._seen_by(None, ()) if self.has_begun else None

    @property
    def cards_missing(self) -> int:
        """How many more cards the hand must have."""
        held = len(self.hand) + self.low_cards
        if self.table is None:
            return 0 if self.history else max(self.rules.hand_size - held, 0)
        return max(self.table.hand_sizes[self.you] - held, 0)

    @cached_property
    def view(self) -> View | None:
        """What you know; None until all your cards are in. Raises why no deal could fit."""
        check_cards(self.rules, self.hand)
        checked_standing(self.rules, self.score, self.deals_played)
        if self.low_cards and len(self.hand) + self.low_cards > self.rules.hand_size + 1:
            raise UnreadableError("too_many_cards", N_("That is more cards than a hand holds."))
        return None if self.table is None or self.cards_missing else next(self.views())

    @property
    def held(self) -> entry.Hand:
        """What you have looked at, which is nothing before a blind call."""
        is_blind = self.table is not None and self.table.phase is Phase.BLIND_CALL
        return entry.Hand(()) if is_blind else entry.Hand(self.hand, self.low_cards)

    def views(self) -> Iterator[View]:
        """`view`, and then the others that the `x`s may stand for."""
        assert self.table is not None
        return entry.filled_in(self.held, self.table, partial(self._seen_by, self.you))

    @property
    def problem(self) -> EuchreError | None:
        try:
            _ = self.view
        except EuchreError as error:
            return error
        return None

    def _seen_by(self, seat: Seat | None, hand: tuple[Card, ...]) -> View:
        teams = (self.you.team, *self.you.team.others)
        return View.from_facts(
            seat=seat,
            dealer=self.dealer,
            upcard=self.upcard,
            hand=hand,
            history=self.history,
            rules=self.rules,
            score=[self.score[teams.index(team)] for team in self.rules.teams],
            deals_played=self.deals_played,
        )

    def _with_history(self, text: str, t: Translator) -> tuple[entry.Setting, "Draft"]:
        """This draft after the actions in `text`, and the setting that its hand is named in."""
        setting = entry.Setting(t, self.rules)
        draft = replace(self, history=tuple(entry.read_history(text, self._seen_by(None, ()), t)))
        with suppress(EuchreError):
            setting = entry.setting_of(draft._seen_by(None, ()), t)
        return setting, draft

    def _as_told(self, hand: str, t: Translator) -> View:
        return entry.view_from(
            hand=hand,
            upcard=self.upcard,
            position=self.position,
            history=self.history,
            score=self.score,
            rules=self.rules,
            deals_played=self.deals_played,
            translator=t,
        )
