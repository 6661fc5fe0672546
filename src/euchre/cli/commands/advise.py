"""`euchre advise`"""

from functools import partial
from typing import Annotated

import typer

from euchre import coach, entry
from euchre.cli.display.advice import advice_page
from euchre.cli.display.output import make_console, print_json, progress
from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.options import Json, Opponents, Partner, Seed
from euchre.coach.decision import wildcards
from euchre.engine.styles.tablemates import TYPICAL
from euchre.language import N_, Translator
from euchre.rules import Rules, View
from euchre.rules.errors import quoted

HELP = N_("Ask the coach about a bid, a discard or a card.")


def _option(name: str, metavar: str, help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(name, metavar=metavar, help=help_text)
    return option


def command(
    t: Translator,
    rules: Rules | None,
    view: Annotated[
        list[str] | None,
        typer.Argument(metavar="[VIEW]", help=N_("A position as text, in place of the flags.")),
    ] = None,
    hand: Annotated[
        str | None,
        _option(
            "--hand",
            "CARDS",
            N_("The cards that you hold now; x is any low card that is no trump."),
        ),
    ] = None,
    upcard: Annotated[
        str | None, _option("--upcard", "CARD", N_("The card that was turned up."))
    ] = None,
    position: Annotated[
        str | None, _option("--position", "1..4", N_("1 is left of the dealer; 4 is the dealer."))
    ] = None,
    history: Annotated[
        str,
        _option("--history", "WORDS", N_("The actions so far, such as: pass, order, Jh, 9h.")),
    ] = "",
    score: Annotated[
        str, _option("--score", "US-THEM", N_("The score before this deal, yours first."))
    ] = "",
    deals_played: Annotated[
        int,
        _option("--deals-played", "N", N_("The deals before this one, in a game of fixed length.")),
    ] = 0,
    samples: Annotated[
        int, _option("--samples", "N", N_("How many deals to play each action out on."))
    ] = coach.DEFAULT_SAMPLES,
    partner: Partner = TYPICAL,
    opponents: Opponents = TYPICAL,
    seed: Seed = None,
    json: Json = False,
) -> None:
    if view:
        if (hand or history or score) and "~" not in view[0]:
            raise CommandError(
                t(
                    'Put quotation marks around a value with spaces, like --hand "Jh Jd Ah Ks 9c": '
                    "{text} was left over.",
                    text=quoted(" ".join(view)),
                )
            )
        if hand or upcard or position or history or score or deals_played or rules:
            raise CommandError(t("Give the position either as text or with flags, not both."))
        views = [View.parse(" ".join(view))]
    else:
        rules = rules or Rules()
        given = {"--hand": hand, "--upcard": upcard, "--position": position}
        if not rules.has_upcard:
            del given["--upcard"]
        if missing := [name for name, value in given.items() if value is None]:
            raise CommandError(t("This command needs {name}.", name=missing))
        assert hand is not None
        assert position is not None
        possible = entry.views_from(
            hand=hand,
            upcard=upcard,
            position=position,
            history=history,
            score=entry.read_score(score, rules) if score else (0, 0),
            rules=rules,
            deals_played=deals_played,
            translator=t,
        )
        views = list(possible)

    named, low_cards = entry.read_hand(hand or "", entry.setting_of(views[0], t))
    fillings = wildcards.fillings_that_matter(views, named) if low_cards else []
    with progress(t("Playing it out"), samples * max(len(fillings), 1)) as advance:
        advise = partial(
            coach.advise,
            samples=samples,
            seed=seed or 0,
            progress=advance,
            tempers=coach.Tempers(partner, opponents),
        )
        comparison = wildcards.compare(fillings, advise) if fillings else None
        advice = comparison.typical.advice if comparison else advise(views[0])
    if json:
        print_json((comparison or advice).to_dict(t))
    else:
        console = make_console()
        console.print(advice_page(advice, t, console.width, comparison))
