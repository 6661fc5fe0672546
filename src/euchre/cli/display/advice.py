"""Advice as the terminal shows it."""

from collections.abc import Collection

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from euchre.cli.display.cards import card_text, cards_text, sentence_text
from euchre.coach import Advice, Option, Percent, Points
from euchre.coach.decision.wildcards import Comparison
from euchre.coach.wording import ally, amount, capitalised, score_line
from euchre.language import Translator
from euchre.rules import Card, Seat, View, describe_trump, sort_hand

# Below this width the chances of each ending get a table of their own.
_WIDE = 100


def advice_page(
    advice: Advice, t: Translator, width: int, comparison: Comparison | None = None
) -> Group:
    is_wide = width >= _WIDE - 8 * max(0, 6 - len(advice.endings))
    parts: list[RenderableType] = [
        *position_lines(advice.view, t, comparison.typical.filling.cards if comparison else ()),
        *(_comparison_parts(comparison, t) if comparison else []),
        "",
        sentence_text(advice.verdict.describe(t), "bold"),
        sentence_text(advice.reason.describe(t)),
        *([sentence_text(advice.caveat.describe(t))] if advice.caveat else []),
        "",
        options_table(advice, t, endings=is_wide),
    ]
    if not is_wide:
        parts += ["", options_table(advice, t, values=False)]
    if advice.whereabouts:
        parts += ["", _whereabouts_table(advice, t)]
    method = t(
        "Each action was played out on the same {samples} deals; ± is a 95% margin.",
        samples=advice.samples,
    )
    return Group(*parts, "", Text(method, "dim"))


def position_lines(view: View, t: Translator, wildcards: Collection[Card] = ()) -> list[Text]:
    assert view.seat is not None
    team = view.seat.team

    def name(seat: Seat) -> str:
        return t("You") if seat is view.seat else seat.describe(t)

    told = {"seat": view.seat, "score": score_line(view.score, team), "dealer": name(view.dealer)}
    if view.rules.has_upcard:
        setting = t(
            "You are {seat}, at {score}. {dealer} dealt and turned up {upcard}.",
            upcard=view.upcard,
            **told,
        )
    else:
        setting = t("You are {seat}, at {score}. {dealer} dealt.", **told)
    lines = [sentence_text(setting)]
    if view.bidder is not None and not view.alone:
        lines.append(Text(t("{seat} bid {tricks}.", seat=name(view.bidder), tricks=view.bid)))
    if view.maker is not None:
        fields = {"seat": name(view.maker), "suit": describe_trump(view.trump, t, low=view.low)}
        call = (
            t("{seat} called {suit}, alone.", **fields)
            if view.alone
            else t("{seat} called {suit}.", **fields)
        )
        lines.append(Text(call))
    if view.trick.cards:
        plays = ", ".join(f"{seat.describe(t)} {card.symbol}" for seat, card in view.trick.plays)
        lines.append(sentence_text(t("On the table: {cards}", cards=plays)))
    if view.hand:
        trump = view.upcard_suit if view.maker is None else view.trump
        named = sort_hand((card for card in view.hand if card not in wildcards), trump)
        cards = [*map(card_text, named), *[Text("x")] * len(wildcards)]
        lines.append(Text(" ").join([Text(t("Your hand:")), *cards]))
    return lines


def _comparison_parts(comparison: Comparison, t: Translator) -> list[RenderableType]:
    table = plain_table(t("Low cards"), "", t("Best"), t("Next best"), t("Costs"))
    for column in table.columns[:-1]:
        column.justify = "left"
    for row in comparison.rows:
        rival = row.rival
        table.add_row(
            cards_text(row.filling.cards),
            row.filling.shape().describe(t),
            sentence_text(row.advice.best.label.describe(t), "bold"),
            sentence_text(rival.label.describe(t) if rival else ""),
            _values(row.advice, rival, t)[-1] if rival else "",
        )
    verdict = sentence_text(comparison.verdict.describe(t), "bold")
    return ["", verdict, "", table, "", sentence_text(comparison.assumption.describe(t))]


def options_table(
    advice: Advice, t: Translator, *, values: bool = True, endings: bool = True
) -> Table:
    headings = [t("Points"), t("Wins game"), t("Costs")] if values else []
    shown = advice.endings if endings else ()
    names = (ending.describe(t, advice.view.rules) for ending in shown)
    table = plain_table("", *headings, *("\n".join(name.rsplit(" ", 1)) for name in names))
    for option in advice.options:
        cells = _values(advice, option, t) if values else []
        cells += [_share(option.chance_of(ending), t) for ending in shown]
        style = "bold" if option is advice.best else ""
        table.add_row(sentence_text(option.label.describe(t)), *cells, style=style)
    return table


def plain_table(first: str, *headings: str) -> Table:
    """A table of names and then numbers."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def _values(advice: Advice, option: Option, t: Translator) -> list[str]:
    gap, margin = option.gap, option.margin
    if advice.by_points:
        gap, margin = option.points_gap, option.points_margin
    cost = " ± ".join(amount(each, advice.by_points).describe(t) for each in (gap, margin))
    if option.is_equal:
        cost = "" if option is advice.best else t("the same")
    return [Points(option.points).describe(t), Percent(option.win_chance, 1).describe(t), cost]


def _whereabouts_table(advice: Advice, t: Translator) -> Table:
    you = advice.view.seat
    assert you is not None
    seats = you.clockwise[:-1]
    headings = (capitalised(ally(seat, advice.view).describe(t)) for seat in seats)
    rules = advice.view.rules
    aside = [t("Out of play")] if rules.has_upcard or rules.partners_best else []
    table = plain_table(t("Unseen"), *headings, *aside)
    for place in advice.whereabouts:
        chances = (*(place.seats[seat] for seat in seats), *[place.out_of_play] * len(aside))
        table.add_row(card_text(place.card), *(_share(chance, t) for chance in chances))
    return table


def _share(chance: float, t: Translator) -> str:
    return Percent(chance).describe(t) if chance > 1e-9 else "-"
