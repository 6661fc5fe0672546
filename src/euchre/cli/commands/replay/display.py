"""A recorded game in the terminal: a line for each deal, or card by card."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from euchre.cli.display.cards import card_text, cards_text, sentence_text, suit_text
from euchre.cli.display.output import safe
from euchre.language import N_, Translator
from euchre.records import RecordedDeal, RecordedGame
from euchre.rules import ActionKind, OutcomeKind, Seat, View, describe_trump, sort_hand

_INDENT = 2
_MAX_NAME_LENGTH = 24
_MAX_TEXT_LENGTH = 2000
_BRIEFLY = {
    OutcomeKind.MADE: N_("Made it"),
    OutcomeKind.MARCH: N_("All five"),
    OutcomeKind.EUCHRE: N_("Euchred"),
    OutcomeKind.PASSED_OUT: N_("Passed out"),
    OutcomeKind.REDEAL: N_("Redealt"),
}


class Replay:
    def __init__(self, console: Console, game: RecordedGame, t: Translator) -> None:
        self.console = console
        self.game = game
        self.t = t
        self._short_names = _without_notes([self._full_name(seat) for seat in game.rules.seats])

    def show_heading(self, number: int | None) -> None:
        t, game = self.t, self.game
        if number is not None and number > 1:
            self.console.print()
        numbered = t("Game {number}", number=number) if number else ""
        if title := " · ".join(filter(None, (numbered, _shown(game.title), _shown(game.date)))):
            self.console.print(Text(title, "bold"))
        if description := _shown(game.description):
            self.console.print(description)
        seats = game.rules.seats
        if any(game.player(seat) != seat.describe() for seat in seats):
            self.console.print(", ".join(f"{s.describe(t)}: {self._full_name(s)}" for s in seats))
        self.console.print(t("Rules: {rules}", rules=game.rules))

    def show_game(self, *, full: bool) -> None:
        t, game = self.t, self.game
        if full:
            for deal in game.deals:
                self.show_deal(deal)
        elif game.deals:
            self.console.print()
            self.console.print(self._table())
        score = ", ".join(f"{team.describe(t)} {game.score[team]}" for team in game.rules.teams)
        if game.winner is not None:
            one, many = N_("{team} wins the game: {score}."), N_("{team} win the game: {score}.")
            ending = t(many if game.winner.seats[1:] else one, team=game.winner, score=score)
        elif game.is_over:
            ending = t("The game is drawn: {score}.", score=score)
        else:
            ending = t("The record ends at {score}.", score=score)
        self.console.print()
        self.console.print(Text(ending, "bold"))

    def show_deal(self, deal: RecordedDeal) -> None:
        t = self.t
        heading = t("Deal {number}, at {score}", number=deal.number, score=_dashed(deal.score))
        self.console.print()
        self.console.print(Text(heading, "bold"))
        if deal.positions:
            self._show_hands(deal)
            self._show_moves(deal, 0, depth=1)
        self._say(self._result(deal))
        for start, line in deal.lines:
            self.console.print()
            self._say(Text(t("Another line:"), "bold"))
            self._show_moves(line, start, depth=2)
            self._say(self._result(line), depth=2)
            if line.errors:
                self._say(Text(line.errors[0].describe(t)), depth=2)

    def _table(self) -> Table:
        t = self.t
        table = Table(box=None, pad_edge=False)
        table.add_column("#", justify="right")
        for heading in (t("Dealer"), t("Maker"), t("Trump"), t("Result"), t("Points"), t("Score")):
            table.add_column(heading)
        scores = [*(deal.score for deal in self.game.deals[1:]), self.game.score]
        for deal, score in zip(self.game.deals, scores, strict=True):
            bidding = self._bidding(deal.positions[-1]) if deal.positions else ("", "", "")
            points = _dashed(deal.points) if deal.points else ""
            result = self._result(deal, brief=True)
            table.add_row(str(deal.number), *bidding, result, points, _dashed(score))
        return table

    def _bidding(self, end: View) -> tuple[str, str, Text | str]:
        if end.maker is None:
            return self._name(end.dealer), "", ""
        maker = self._name(end.maker)
        maker = self.t("{player}, alone", player=maker) if end.alone else maker
        if end.bid and not end.alone:
            maker = f"{maker}, {end.bid}"
        low = describe_trump(None, self.t, low=True)
        return self._name(end.dealer), maker, low if end.low else suit_text(end.trump, self.t)

    def _result(self, deal: RecordedDeal, *, brief: bool = False) -> Text:
        t = self.t
        if deal.outcome is None:
            return Text(t("No result: see the error") if deal.errors else t("Unfinished"))
        is_all_six = deal.outcome.kind is OutcomeKind.MARCH and not deal.rules.has_upcard
        briefly = N_("All six") if is_all_six else _BRIEFLY[deal.outcome.kind]
        result = t(briefly) if brief else deal.outcome.describe(t)
        return Text(t("{result} (see the error)", result=result) if deal.errors else result)

    def _show_hands(self, deal: RecordedDeal) -> None:
        start = deal.positions[0]
        hands = Table.grid(padding=(0, _INDENT))
        for seat, cards in zip(deal.rules.seats, deal.known_hands(0), strict=True):
            name = self._name(seat)
            unknown = " ?" * (start.hand_sizes[seat] - len(cards))
            shown = cards_text(sort_hand(cards, deal.positions[-1].trump))
            hands.add_row(
                self.t("{player}, dealer", player=name) if seat == start.dealer else name,
                shown + (unknown if cards else unknown.strip()),
            )
        if deal.rules.has_upcard:
            hands.add_row(self.t("Upcard"), card_text(start.upcard))
        self._say(hands)

    def _show_moves(self, deal: RecordedDeal, start: int, *, depth: int) -> None:
        comments: list[Text] = []
        for index, (seat, action) in list(enumerate(deal.moves))[start:]:
            before, after = deal.positions[index : index + 2]
            is_play = action.kind is ActionKind.PLAY
            about = f"{self._name(seat)} {action.cards[0].symbol}: " if is_play else ""
            comments += [Text(about + _shown(text), "italic") for text in deal.comments(index)]
            if action.kind is ActionKind.DECLINE:
                continue
            if not is_play:
                said = action.describe(self.t, by_dealer=seat == before.dealer)
                self._say(Text(f"{self._name(seat)}: ") + sentence_text(said), depth)
            elif after.trick.cards and index < len(deal.moves) - 1:
                continue
            else:
                self._say(self._trick(after, len(before.tricks) + 1), depth)
            for comment in comments:
                self._say(comment, depth + 1)
            comments.clear()

    def _trick(self, position: View, number: int) -> Text:
        trick = position.trick if position.trick.cards else position.tricks[-1]
        plays = (Text(f"{self._name(seat)} ") + card_text(card) for seat, card in trick.plays)
        line = Text(f"{number}. ") + Text(", ").join(plays)
        if trick.winner is None or position.trick.cards:
            return line
        return line + f" → {self._name(trick.winner)}"

    def _say(self, content: Text | Table, depth: int = 1) -> None:
        self.console.print(Padding(content, (0, 0, 0, depth * _INDENT), expand=False))

    def _name(self, seat: Seat) -> str:
        return self._short_names[seat]

    def _full_name(self, seat: Seat) -> str:
        return _shown(self.game.player(seat, self.t), _MAX_NAME_LENGTH)


def _without_notes(names: list[str]) -> list[str]:
    """Trickster puts a number or "Auto" in brackets after each name, which makes lines too long."""
    short = [name.partition(" (")[0] for name in names]
    return short if len(set(short)) == len(names) else names


def _dashed(score: tuple[int, ...]) -> str:
    return (", " if min(score) < 0 else "-").join(map(str, score))


def _shown(text: str, limit: int = _MAX_TEXT_LENGTH) -> str:
    return safe(text[:limit]) + ("..." if len(text) > limit else "")
