"""A record: one game or a match of several."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from euchre.language import ENGLISH, N_, EuchreError, Message, Translator
from euchre.records.deal import RecordedDeal, replay
from euchre.records.marks import Mark
from euchre.records.problems import Problem, RecordError, message_of
from euchre.records.replay.transcript import Transcript
from euchre.rules import Rules, Seat, Standing, Team
from euchre.rules.checks import check_four_handed

UNNAMED = ("",) * len(Seat)
_MOST_OPTIONS, _LONGEST_OPTION = 10, 40


@dataclass(frozen=True, eq=False)
class RecordedGame:
    """A game in a record. Names, title, description and date are other people's text."""

    rules: Rules
    initial_score: tuple[int, ...] = (0, 0)
    deals: tuple[RecordedDeal, ...] = ()
    players: tuple[str, ...] = UNNAMED
    title: str = ""
    description: str = ""
    date: str = ""
    humans: tuple[Seat, ...] = ()
    """The seats that people played, where the record says."""
    warnings: tuple[Problem, ...] = ()
    """About the game as a whole; each deal has its own."""
    _deals_before: int = field(default=0, repr=False)
    _loner_needs_five: bool = field(default=False, repr=False)
    _unknown_rules: tuple[str, ...] = field(default=(), repr=False)
    # What EGN and EMN say that has no use here, by their keys, to be written again.
    _kept: Mapping[str, Any] = field(default_factory=dict, repr=False)

    @property
    def score(self) -> tuple[int, ...]:
        """The score by team after the last deal."""
        return self._standing.score

    @property
    def is_over(self) -> bool:
        return self._standing.is_over

    @property
    def winner(self) -> Team | None:
        """The team that has won; None before the end, and after a draw."""
        return self._standing.winner

    def player(self, seat: int, translator: Translator = ENGLISH) -> str:
        """The name of a seat's player, or else the seat's own."""
        place = self.rules.seats[seat]
        name = self.players[place].strip() if place < len(self.players) else ""
        # EGN needs four names, so a game without any is written with the seats' English ones.
        return place.describe(translator) if name in ("", place.describe()) else name

    @property
    def _standing(self) -> Standing:
        if not self.deals:
            return Standing(self.rules, self.initial_score, self._deals_before)
        last = self.deals[-1]
        return Standing(self.rules, last.score, last.deals_played).after(last.outcome)


@dataclass(frozen=True, eq=False)
class Record:
    """What a file holds. Get one from `read`, `read_file`, `from_game` or `from_deal`."""

    games: tuple[RecordedGame, ...]
    # The metadata of a match, by EMN's keys; None if the record is not one.
    _match: Mapping[str, Any] | None = field(default=None, repr=False)

    @property
    def title(self) -> str:
        return str((self._match or {}).get("title") or self.games[0].title)

    @property
    def suffix(self) -> str:
        """The file extension for the text that `write` gives."""
        return ".egn" if len(self.games) == 1 and self._match is None else ".emn"

    @property
    def errors(self) -> tuple[Problem, ...]:
        """The errors of every deal."""
        return self._numbered(
            [e for deal in game.deals for e in deal.errors] for game in self.games
        )

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """The warnings of every deal and game."""
        return self._numbered(
            [*(warning for deal in game.deals for warning in deal.warnings), *game.warnings]
            for game in self.games
        )

    def only(self, index: int) -> Record:
        """A record of `games[index]` alone."""
        return Record((self.games[index],))

    def marked(self, marks: Mapping[tuple[int, int, int], Mark | None]) -> Record:
        """A copy with grades, each keyed by the indices of its game, deal and move.

        A grade replaces Best Bower's earlier one for that move, and None removes it.
        """
        self._check_writable()
        by_deal: dict[tuple[int, int], dict[int, Mark | None]] = defaultdict(dict)
        for (game_index, deal_index, move_index), mark in marks.items():
            by_deal[game_index, deal_index][move_index] = mark
        deals = [list(game.deals) for game in self.games]
        for (game_index, deal_index), own in by_deal.items():
            deals[game_index][deal_index] = deals[game_index][deal_index]._marked(own)
        games = (replace(game, deals=tuple(deals[index])) for index, game in enumerate(self.games))
        return replace(self, games=tuple(games))

    def _check_writable(self) -> None:
        for game in self.games:
            try:
                check_four_handed(game.rules, "EGN")
            except EuchreError as error:
                raise RecordError(error.code, error.template, **error.fields) from None

    def _numbered(self, by_game: Iterable[Iterable[Problem]]) -> tuple[Problem, ...]:
        return tuple(
            replace(problem, game=number) if len(self.games) > 1 else problem
            for number, problems in enumerate(by_game, start=1)
            for problem in problems
        )


def with_deal(game: RecordedGame, written: Transcript | EuchreError) -> RecordedGame:
    """The game with one more deal: a transcript, or the reason why there is none."""
    number = len(game.deals) + 1
    before = game._standing
    north_south, east_west = before.score
    is_sure = all(last._score_is_sure and last.outcome for last in game.deals[-1:])
    deal = RecordedDeal(number, game.rules, (north_south, east_west), before.deals_played, (), ())
    deal = replace(deal, _score_is_sure=is_sure, _loner_needs_five=game._loner_needs_five)
    deal = replace(deal, _unknown_rules=game._unknown_rules)
    if isinstance(written, Transcript):
        deal = replay(written, deal)
    else:
        deal = replace(deal, errors=(Problem(written.code, message_of(written), deal=number),))
    if before.is_over:
        late = Problem("game_over", Message(N_("The game was already over.")), deal=number)
        deal = replace(deal, warnings=(*deal.warnings, late))
    return replace(game, deals=(*game.deals, deal))


def with_warning(game: RecordedGame, code: str, message: Message) -> RecordedGame:
    return replace(game, warnings=(*game.warnings, Problem(code, message)))


def with_unknown_rules(game: RecordedGame, options: Iterable[str]) -> RecordedGame:
    """The game, still without deals, under options of another program whose effect is unknown."""
    plain = (re.sub(r"\W", "", name)[:_LONGEST_OPTION] or "?" for name in options)
    if not (names := tuple(islice(plain, _MOST_OPTIONS))):
        return game
    template = N_("These options are unknown, so only the card play is graded: {names}.")
    game = replace(game, _unknown_rules=names)
    return with_warning(game, "unknown_option", Message(template, names=names))


def with_loner_needing_five(game: RecordedGame) -> RecordedGame:
    """The game, still without deals, under Trickster's `aloneTake5`, which `Rules` lacks."""
    message = Message(
        N_("Under aloneTake5, only the card play of deals without a loner can be graded.")
    )
    return with_warning(replace(game, _loner_needs_five=True), "loner_needs_five", message)
