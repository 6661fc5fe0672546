"""The loop of a game: bots and people take turns."""

import sys
from contextlib import suppress

from rich.text import Text

from euchre import bots
from euchre.bots.players import BotError, open_player
from euchre.cli.display.cards import sentence_text
from euchre.cli.display.output import safe
from euchre.cli.terminal import narration, pages
from euchre.cli.terminal.autosave import Autosave
from euchre.cli.terminal.entries import Request, read_action, read_request
from euchre.cli.terminal.hint import hint
from euchre.cli.terminal.menu import menu
from euchre.cli.terminal.saves import SavedGame, SaveFile
from euchre.cli.terminal.screen import Screen
from euchre.cli.terminal.table import draw_table
from euchre.language import EuchreError, Translator
from euchre.rules import Action, Game, Seat, View
from euchre.rules.actions import DECLINE


class _Quit(Exception):  # noqa: N818 (a request, not an error)
    """A player has typed `quit`."""


class Session:
    """One sitting at the terminal, from a new or saved game until it ends or is left."""

    def __init__(self, saved: SavedGame, file: SaveFile, screen: Screen, t: Translator) -> None:
        self._game = saved.game
        self._setup = saved
        self._autosave = Autosave(saved, file, t)
        self._screen = screen
        self.t = t
        # A script expects the same game from the same seed; a person would rather not wait.
        self._wait = saved.game.seed is not None and not sys.stdin.isatty()
        self._humans = saved.humans
        # Several people read one account of the game, so it is told as to a spectator.
        self._viewer = self._humans[0] if len(self._humans) == 1 else None
        # Somebody who has just chosen needs no hand-over to choose again.
        self._at_keyboard: Seat | None = None

    def run(self, *, must_save: bool = False) -> None:
        """With `must_save`, a file that cannot be written is an error before the game begins."""
        with open_player(self._setup.level, seed=self._setup.bot_seed, wait=self._wait) as bot:
            if must_save:
                self._autosave.save_or_fail()
            self._play(bot)

    def _play(self, bot: bots.Bot) -> None:
        failure = None
        try:
            with suppress(_Quit, EOFError, KeyboardInterrupt):
                self._welcome()
                self._tell_deal()
                while not self._game.is_over:
                    self._step(bot)
        except BotError as error:
            failure = error
        finally:
            self._autosave.save(self._game)
        self._screen.say()
        self._autosave.tell_where(self._screen)
        if self._game.is_over:
            for line in narration.game_over(self._game, self.t):
                self._screen.say(Text(line, "bold"))
        if failure:
            raise failure

    def _step(self, bot: bots.Bot) -> None:
        game = self._game
        if game.turn is None:
            self._between_deals()
        elif self._is_asked(game):
            self._autosave.save(self._game)
            self._human_turn(game.turn)
            self._autosave.save(self._game)
        else:
            wiser = bots.having_seen(bot, bots.finished_deals(game))
            self._apply(wiser.choose(game.view(game.turn)), pause=True)

    def _is_asked(self, game: Game) -> bool:
        """Whether a person chooses now. In company, skipping an empty offer would be telling."""
        is_empty_offer = self._viewer is not None and game.legal_actions == (DECLINE,)
        return game.turn in self._humans and not is_empty_offer

    def _apply(self, action: Action, *, pause: bool) -> None:
        self._game, self._at_keyboard = self._game.after(action), None
        for line in narration.last_move(self._game.view(self._viewer), self.t):
            if pause:
                self._screen.pause()
            self._screen.say(line)
            pause = True

    def _human_turn(self, seat: Seat) -> None:
        if len(self._humans) > 1 and self._screen.is_interactive:
            answer = self._hand_over(seat) or self._ask_in_private(seat)
        else:
            self._screen.pause()
            answer = self._ask(seat)
        if isinstance(answer, Game):
            self._go_back(answer)
        else:
            self._apply(answer, pause=False)
            self._at_keyboard = seat

    def _hand_over(self, seat: Seat) -> Game | None:
        if seat == self._at_keyboard:
            return None
        return self._wait_for_enter(
            self.t("{seat}'s turn: press Enter when the others look away.", seat=seat)
        )

    def _ask_in_private(self, seat: Seat) -> Action | Game:
        with self._screen.private():
            for line in narration.deal_so_far(self._game, seat, self.t):
                self._screen.say(line)
            return self._ask(seat)

    def _ask(self, seat: Seat) -> Action | Game:
        """The action that the player chooses, or the earlier game that an undo leads to."""
        view = self._game.view(seat)
        self._screen.show(draw_table(view, self.t))
        self._screen.show(menu(view, self.t))
        while True:
            typed = self._screen.ask(f"{seat.describe(self.t)}> ")
            if request := read_request(typed):
                if earlier := self._serve(request, view):
                    return earlier
                continue
            try:
                return read_action(typed, view, self.t)
            except EuchreError as error:
                self._screen.say(sentence_text(safe(error.describe(self.t)), "yellow"))

    def _wait_for_enter(self, prompt: str) -> Game | None:
        """Returns the earlier game if an undo is asked for instead."""
        while request := read_request(self._screen.ask(f"{prompt} ")):
            if earlier := self._serve(request, None):
                return earlier
        return None

    def _serve(self, request: Request, view: View | None) -> Game | None:
        screen, t = self._screen, self.t
        match request:
            case Request.QUIT:
                raise _Quit
            case Request.UNDO:
                if earlier := self._before_last_choice():
                    return earlier
                screen.say(t("Nothing has been chosen yet, so there is nothing to undo."))
            case Request.HINT if view is not None:
                for line in hint(view, t, seed=self._setup.bot_seed, wait=self._wait):
                    screen.say(sentence_text(line))
            case Request.HINT:
                screen.say(t("Ask for a hint when your cards are on screen."))
            case Request.SCORE:
                screen.show(pages.score_page(self._game, t))
            case Request.RULES:
                screen.show(pages.rules_page(self._game, t))
            case Request.HELP:
                screen.show(pages.help_page(t))
        return None

    def _before_last_choice(self) -> Game | None:
        for index, move in reversed(list(enumerate(self._game.history))):
            if move.seat in self._humans and self._is_asked(earlier := self._game.truncated(index)):
                return earlier
        return None

    def _go_back(self, earlier: Game) -> None:
        self._game = earlier
        self._screen.say(self.t("The last choice is taken back."))
        self._tell_deal()

    def _between_deals(self) -> None:
        screen, t = self._screen, self.t
        score = narration.by_team(self._game.score, self._game.rules, t)
        screen.say(Text(f"{t('Score')}: {score}", "bold"))
        if self._humans and screen.is_interactive:
            self._autosave.save(self._game)
            if earlier := self._wait_for_enter(t("Press Enter for the next deal.")):
                self._go_back(earlier)
                return
        self._game = self._game.next_deal()
        self._tell_deal()

    def _tell_deal(self) -> None:
        game, self._at_keyboard = self._game, None
        number = game.standing_before(-1).deals_played + 1
        self._screen.heading(self.t("Deal {number}", number=number))
        for line in narration.deal_so_far(game, self._viewer, self.t):
            self._screen.say(line)

    def _welcome(self) -> None:
        screen, t = self._screen, self.t
        screen.say(Text("Best Bower", "bold green"))
        screen.say(t("Rules: {rules}.", rules=self._game.rules))
        if len(self._humans) < len(self._game.rules.seats):
            screen.say(t("Bots: {level}.", level=safe(self._setup.level)))
        if self._viewer is not None:
            screen.say(narration.seating(self._viewer, t))
        elif self._humans:
            screen.say(t("At the keyboard: {seats}.", seats=self._humans))
        if self._humans:
            words = [t(request.value) for request in Request]
            screen.say(t("Answer with a number, a card like Jh, or a word."))
            screen.say(t("At any time: {words}.", words=words))
