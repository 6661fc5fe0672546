"""A picture of the table as one seat sees it, with that seat at the bottom."""

from itertools import zip_longest

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from euchre.cli.display.cards import card_text, cards_text, sentence_text, suit_text
from euchre.cli.terminal.menu import sorted_hand
from euchre.cli.terminal.narration import by_team
from euchre.language import Translator
from euchre.rules import ActionKind, Phase, Seat, UpcardFate, View, describe_trump

WIDTH = 72


def draw_table(view: View, t: Translator) -> Panel:
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim")
    facts.add_row(t("Score"), f"{by_team(view.score, view.rules, t)} ({_goal(view, t)})")
    if not view.rules.has_upcard:
        facts.add_row(t.pgettext("the highest in an auction", "Bid"), _top_bid(view, t))
    facts.add_row(t("Trump"), _trump(view, t))
    facts.add_row(t("Tricks"), by_team(view.tricks_won, view.rules, t))
    facts.add_row(t("Your hand"), _hand(view, t))
    return Panel(Group(_seats(view, t), "", facts), box.ROUNDED, border_style="green", width=WIDTH)


def _seats(view: View, t: Translator) -> Table:
    assert view.seat is not None
    others = view.seat.clockwise[:-1]
    # Each pair is a seat on the left and the one across from it, from the far end of the table.
    sides = [(others[index], others[-1 - index]) for index in reversed(range(len(others) // 2))]
    left: list[Text] = []
    right: list[Text] = []
    for column, seats in zip((left, right), zip(*sides, strict=True), strict=False):
        for seat in seats:
            column += _name(view, seat, t), _in_front(view, seat, t)
    middle = [_middle(view)]
    if len(others) % 2:
        top = others[len(others) // 2]
        middle[:0] = _name(view, top, t), _in_front(view, top, t)
        left[:0] = right[:0] = [Text()]

    grid = Table.grid(expand=True)
    for _ in range(3):
        grid.add_column(justify="center", ratio=1)
    for row in zip_longest(left, middle, right, fillvalue=""):
        grid.add_row(*row)
    grid.add_row("", _name(view, view.seat, t), "")
    return grid


def _name(view: View, seat: Seat, t: Translator) -> Text:
    roles = [t("you")] if seat == view.seat else []
    # With four, a partner is plain to see: the seat opposite.
    if len(view.rules.seats) != len(Seat) and view.seat in view.allies(seat):
        roles.append(t("with you"))
    if seat == view.dealer:
        roles.append(t("dealer"))
    name = Text.assemble((seat.describe(t), "bold"))
    return name.append(f" ({', '.join(roles)})") if roles else name


def _in_front(view: View, seat: Seat, t: Translator) -> Text:
    """The card that a seat has played to this trick, or what it said in this round of bidding."""
    if seat in view.sitting_out:
        return Text(t("sits out"), "dim")
    if card := dict(view.trick.plays).get(seat):
        return card_text(card)
    bids = [move for move in view.history if move.action.kind in (ActionKind.PASS, ActionKind.BID)]
    this_round = bids[len(view.rules.seats) :] if view.phase is Phase.SECOND_ROUND else bids
    if view.maker is None and (said := dict(this_round).get(seat)):
        return Text(said.describe(t), "dim")
    return Text()


def _middle(view: View) -> Text:
    is_up = view.upcard_fate is UpcardFate.FACE_UP
    return Text.assemble("[", card_text(view.upcard), "]") if is_up else Text()


def _goal(view: View, t: Translator) -> str:
    if view.rules.num_deals:
        return t(
            "deal {number} of {total}", number=view.deals_played + 1, total=view.rules.num_deals
        )
    return t("game to {target}", target=view.rules.target_score)


def _top_bid(view: View, t: Translator) -> str:
    if view.bidder is None:
        return t("none yet")
    return t("{tricks} by {seat}", tricks=view.bid, seat=view.bidder)


def _trump(view: View, t: Translator) -> Text:
    if view.maker is None:
        return Text(t("not chosen yet"))
    if view.alone:
        called = t("called by {seat}, alone", seat=view.maker)
    else:
        called = t("called by {seat}", seat=view.maker)
    trump = describe_trump(None, t, low=True) if view.low else suit_text(view.trump, t)
    return Text.assemble(trump, ", ", called)


def _hand(view: View, t: Translator) -> Text:
    if not view.hand:
        return Text(t("face down"))
    hand = cards_text(sorted_hand(view))
    for card in view.hand:
        if card.is_left_bower(view.trump):
            hand += sentence_text("  " + t("({card} is the left bower)", card=card), "dim")
    return hand
