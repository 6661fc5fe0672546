"""Each player's progress over the games that were reviewed, as the page My progress has it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from euchre.cli.commands.review.selection import Origin
from euchre.cli.display.advice import plain_table
from euchre.cli.display.cards import sentence_text
from euchre.cli.display.output import safe
from euchre.coach import Review
from euchre.coach.game_review.players_deals import graded_deals
from euchre.coach.principles import CATALOGUE
from euchre.coach.progress import GradedDeal, ProgressReport
from euchre.coach.progress.graded_deals import time_of
from euchre.coach.progress.rates import LEVEL_NAMES, size
from euchre.language import Translator
from euchre.records import RecordedGame
from euchre.rules import FORMS


class PlayersProgress(NamedTuple):
    name: str
    report: ProgressReport


def by_player(
    reviews: Mapping[Origin, Review], games: Mapping[Origin, RecordedGame], t: Translator
) -> list[PlayersProgress]:
    """A name is one player in all games of a form; but twice in one game, it is two."""
    times = {origin: time_of(games[origin]) for origin in reviews}
    is_dated = None not in times.values()
    deals: defaultdict[tuple[str, int, str], list[GradedDeal]] = defaultdict(list)
    for origin in sorted(reviews, key=lambda each: (is_dated and times[each]) or 0):
        review = reviews[origin]
        names = [review.name(seat, t) for seat in review.rules.seats]
        for seat in review.seats:
            key = names[seat], names[:seat].count(names[seat]), review.rules.form
            deals[key] += graded_deals(review, seat)
    return [
        PlayersProgress(name, report)
        for (name, _, form), own in deals.items()
        if (report := ProgressReport.of(own, form))
    ]


def as_json(players: Sequence[PlayersProgress], t: Translator) -> list[dict[str, Any]]:
    return [{"name": name, **report.to_dict(t)} for name, report in players]


def display(players: Sequence[PlayersProgress], t: Translator) -> Group:
    if not players:
        return Group()
    has_forms = len({report.form for _, report in players}) > 1
    table = plain_table("", t("Deals"), t("Points lost a deal"), t("Level"))
    details: list[RenderableType] = []
    for name, report in players:
        title = f"{safe(name)} ({FORMS[report.form].title(t)})" if has_forms else safe(name)
        level = t(LEVEL_NAMES[report.level]) if report.level else "-"
        table.add_row(Text(title), str(report.rate.deals), report.rate.describe(t), level)
        if lines := list(_details(report, t)):
            details += ["", Text(title, "bold"), Padding(Group(*lines), (0, 0, 0, 2))]
    note = t("Here an error weighs the same at any score. ± is a 95% margin.")
    return Group(Text(t("Level and habits"), "bold"), table, Text(note, "dim"), *details, "")


def _details(report: ProgressReport, t: Translator) -> Iterator[RenderableType]:
    if report.level:
        yield Text(report.describe_level(t))
    if report.trend:
        yield Text(report.describe_change(t))
        figures = [size(each.mean).describe(t) for each in report.trend]
        yield Text(t("From first to last: {rates}", rates="  ".join(figures)), "dim")
    for habit in report.habits:
        yield Text(habit.describe(t))
        for principle in map(CATALOGUE.__getitem__, habit.principles[:1]):
            advice = f"{principle.name.describe(t)}: {principle.statement.describe(t)}"
            yield Padding(sentence_text(advice, "dim"), (0, 0, 0, 2))
