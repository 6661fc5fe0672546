"""A picture of the table as one seat sees it, with that seat at the bottom."""

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from euchre.cli.display.cards import card_text, cards_text, sentence_text, suit_text
from euchre.cli.terminal.menu import sorted_hand
from euchre.cli.terminal.narration import by_team
from euchre.language import Translator
from euchre.rules import ActionKind, Phase, Seat, UpcardFate, View

WIDTH = 72


def draw_table(view: View, t: Translator) -> Panel:
    assert view.seat is not None
    seats = Table.grid(expand=True)
    for _ in range(3):
        seats.add_column(justify="center", ratio=1)
    left, top, right = view.seat.left, view.seat.partner, view.seat.partner.left
    seats.add_row("", _name(view, top, t), "")
    seats.add_row(_name(view, left, t), _in_front(view, top, t), _name(view, right, t))
    seats.add_row(_in_front(view, left, t), _middle(view), _in_front(view, right, t))
    seats.add_row("", _name(view, view.seat, t), "")

    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim")
    facts.add_row(t("Score"), f"{by_team(view.score, t)} ({_goal(view, t)})")
    facts.add_row(t("Trump"), _trump(view, t))
    facts.add_row(t("Tricks"), by_team(view.tricks_won, t))
    facts.add_row(t("Your hand"), _hand(view, t))
    return Panel(Group(seats, "", facts), box.ROUNDED, border_style="green", width=WIDTH)


def _name(view: View, seat: Seat, t: Translator) -> Text:
    roles = [t("you")] if seat == view.seat else []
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
    passes = [move for move in view.history if move.action.kind is ActionKind.PASS]
    this_round = passes[len(Seat) :] if view.phase is Phase.SECOND_ROUND else passes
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


def _trump(view: View, t: Translator) -> Text:
    if view.maker is None:
        return Text(t("not chosen yet"))
    if view.alone:
        called = t("called by {seat}, alone", seat=view.maker)
    else:
        called = t("called by {seat}", seat=view.maker)
    return Text.assemble(suit_text(view.trump, t), ", ", called)


def _hand(view: View, t: Translator) -> Text:
    if not view.hand:
        return Text(t("face down"))
    hand = cards_text(sorted_hand(view))
    for card in view.hand:
        if card.is_left_bower(view.trump):
            hand += sentence_text("  " + t("({card} is the left bower)", card=card), "dim")
    return hand
