"""The result of `euchre arena`, for people and for programs."""

from rich.table import Table
from rich.text import Text

from euchre.bots.players import BotError
from euchre.cli.display.output import make_console, safe
from euchre.coach import Percent, Points
from euchre.lab.arena import Result
from euchre.language import N_, Translator
from euchre.rules import View

_NAME_WIDTH = 24
_HEADINGS = {
    "call_rate": N_("Deals called"),
    "loner_rate": N_("of them alone"),
    "march_rate": N_("all five tricks"),
    "euchre_rate": N_("euchred"),
}


def as_json(result: Result, failure: BotError | None) -> dict[str, object]:
    match = result.match
    report: dict[str, object] = {
        "unit": "games" if match.games else "deals",
        "boards": result.boards,
        "seatings": len(match.seatings()),
        "mean": result.mean,
        "margin": result.margin,
        "interval": result.interval,
        "hurdle": match.bar,
        "verdict": result.verdict,
        "stop_early": match.stop_early,
        "finished": result.is_finished,
        "seed": match.seed,
        "samples": match.samples,
        "rules": match.rules.to_dict(),
        "teams": [
            {"name": name, **calls._asdict(), **calls.rates()}
            for name, calls in ((match.first, result.first), (match.second, result.second))
        ],
    }
    if failure:
        report["failure"] = {
            "kind": failure.code,
            "message": str(failure),
            "request": View.parse(str(failure.fields["position"])).to_dict(),
            "log": failure.fields["log"],
        }
    return report


def show(result: Result, t: Translator) -> None:
    console, match = make_console(), result.match
    names = {"first": safe(match.first), "second": safe(match.second)}
    if match.games:
        boards = t.plural("{count} game", "{count} games", result.boards)
    else:
        boards = t.plural("{count} deal", "{count} deals", result.boards)
    setting = t(
        "{boards}, each in {seatings} seatings. Rules: {rules}. Seed: {seed}.",
        boards=boards,
        seatings=len(match.seatings()),
        rules=match.rules,
        seed=match.seed,
    )
    console.print(setting, "", _rates(result, t), "", sep="\n")
    if match.games:
        headline = t(
            "{first} wins {result} of games against {second}.", result=_mean(result, t), **names
        )
    else:
        headline = t(
            "{first} scores {result} points a deal against {second}.",
            result=_mean(result, t),
            **names,
        )
    console.print(Text(headline, "bold"), _verdict(result, names, t), sep="\n", soft_wrap=True)


def _mean(result: Result, t: Translator) -> str:
    figures = (
        Percent(value, 1) if result.match.games else Points(value, 3, signed)
        for value, signed in ((result.mean, True), (result.margin, False))
        if value is not None
    )
    return " ± ".join(figure.describe(t) for figure in figures)


def _verdict(result: Result, names: dict[str, str], t: Translator) -> str:
    if result.interval is None:
        return t("That is too few for a margin.")
    if result.match.hurdle is not None:
        sentence = {
            "above": N_("With 95% confidence, that is above the hurdle of {hurdle}."),
            "below": N_("With 95% confidence, that is below the hurdle of {hurdle}."),
            "unclear": N_("The hurdle of {hurdle} is within the 95% margin."),
        }
        return t(sentence[result.verdict], hurdle=result.match.hurdle)
    if result.verdict == "unclear":
        return t("The difference is within the 95% margin.")
    stronger = names["first" if result.verdict == "above" else "second"]
    return t("With 95% confidence, {team} is stronger.", team=stronger)


def _rates(result: Result, t: Translator) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(max_width=_NAME_WIDTH, no_wrap=True)
    rules, headings = result.match.rules, dict(_HEADINGS)
    if not rules.has_loners:
        del headings["loner_rate"]
    if not rules.has_upcard:
        headings["march_rate"] = N_("all six tricks")
    for heading in headings.values():
        table.add_column(t(heading), justify="right")
    for name, calls in ((result.match.first, result.first), (result.match.second, result.second)):
        rates = (calls.rates()[key] for key in headings)
        cells = ("-" if rate is None else Percent(rate, 1).describe(t) for rate in rates)
        table.add_row(safe(name), *cells)
    return table
