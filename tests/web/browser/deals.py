"""Seeds whose deals suit a test."""

import itertools

from euchre.bots import load
from euchre.language import ENGLISH
from euchre.rules import JOKER, Game, Rules, Seat, sort_hand
from euchre.web.presentation import table_state


def seed_where(suits, rules=None):
    """The first seed whose new game `suits`."""
    games = (Game.start(rules or Rules(), seed=seed) for seed in itertools.count())
    return next(game.seed for game in games if suits(game))


def south_turns_up_the_joker(game):
    return game.deal.dealer is Seat.SOUTH and game.deal.upcard is JOKER


def south_acts_first(game):
    return game.turn is Seat.SOUTH


def foreseen(game, deals, prefer=()):
    """The game after at most `deals` deals between beginners and `Visitor.act` as South."""
    bot = load("beginner")
    while game.turn is not None or not (game.is_over or len(game.deals) == deals):
        if game.turn is None:
            game = game.next_deal()
        view = game.view(game.turn)
        game = game.after(
            _first_offer(view, prefer) if view.seat.name == "SOUTH" else bot.choose(view)
        )
    return game


def souths_words(game):
    return {str(action) for seat, action in game.history if seat is Seat.SOUTH}


def _first_offer(view, prefer):
    state = table_state(view, "ABCDEF"[: len(view.rules.seats)], ENGLISH)
    hand = [str(card) for card in sort_hand(view.hand, view.trump)]
    picks = sorted(state["picks"], key=lambda pick: hand.index(pick["cards"][0]))
    offers = [offer["action"] for offer in state["choices"] + picks]
    return next((word for word in prefer if word in offers), offers[0])
