"""The bidding explorer as the terminal shows it."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from euchre.cli.display.advice import plain_table
from euchre.cli.display.cards import cards_text, sentence_text
from euchre.coach.explorer.card import CountCard
from euchre.coach.explorer.chart import Chart, Threshold
from euchre.coach.explorer.donation import DonationGrid, Verdict
from euchre.coach.explorer.hands import Trumps
from euchre.language import Translator

_STYLES = {Verdict.DONATE: "bold", Verdict.EITHER: "", Verdict.PASS: "dim"}


def chart_page(charts: Sequence[Chart], t: Translator) -> Group:
    parts: list[RenderableType] = []
    for chart in charts:
        title = sentence_text(chart.title.describe(t), "bold")
        parts += [title, chart.guide.describe(t), "", _chart_table(chart, t), ""]
    return Group(*parts, _footer(t))


def donation_page(grid: DonationGrid, t: Translator) -> Group:
    table = plain_table(f"{t('We')} \\ {t('They')}", *map(str, grid.scores))
    for ours, row in zip(grid.scores, grid.rows, strict=True):
        table.add_row(str(ours), *(Text(each.sign(t), _STYLES[each]) for _, each in row))
    return Group(
        sentence_text(grid.title.describe(t), "bold"),
        grid.guide.describe(t),
        Text.assemble(t("Your hand:"), " ", cards_text(grid.hand)),
        "",
        table,
        "",
        "   ".join(f"{each.sign(t)} {each.describe(t)}" for each in Verdict),
        _footer(t),
    )


def card_page(card: CountCard, t: Translator) -> Group:
    points = plain_table(t("Add up"), t("To call"), t("Alone"))
    for name, numbers in card.points:
        points.add_row(name, *map(str, numbers[0]))
    needed = plain_table(t("Needed to call / alone"), *card.rounds)
    for name, numbers in card.needed:
        needed.add_row(name, *(f"{call} / {alone}" for call, alone in numbers))
    return Group(Text(t("Point count"), "bold"), "", points, "", needed, "", *card.instructions)


def _chart_table(chart: Chart, t: Translator) -> Table:
    table = plain_table(t("Side cards"), "", chart.call_name.describe(t), t("Go alone"))
    for column in table.columns:
        column.justify = "left"
    for section in chart.sections:
        table.add_row(Text(section.title.describe(t), "bold"))
        for row in section.rows:
            cells = (_threshold(each, t) for each in (row.call, row.alone))
            table.add_row(f"  {row.side.name.describe(t)}", cards_text(row.side.cards), *cells)
    return table


def _threshold(threshold: Threshold, t: Translator) -> Text:
    def listed(holdings: Sequence[Trumps]) -> list[Text]:
        return [cards_text(trumps) if trumps else Text(t("always")) for trumps in holdings]

    lines = listed(threshold.weakest) or [Text(t("never"), "dim")]
    if threshold.exceptions:
        lines += [Text(t("but not"), "dim"), *listed(threshold.exceptions)]
    return Text("\n").join(lines)


def _footer(t: Translator) -> Text:
    return Text(t("This is the network's quick opinion. euchre advise plays a hand out."), "dim")
