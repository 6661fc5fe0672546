"""`euchre solve`"""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from euchre import entry
from euchre.cli.display.cards import card_text, cards_text, suit_text
from euchre.cli.display.output import make_console, print_json
from euchre.cli.framework.errors import CommandError
from euchre.language import N_, EuchreError, Translator
from euchre.rules import Card, Rules, Seat, sort_hand
from euchre.rules.checks import check_four_handed

if TYPE_CHECKING:
    from euchre.engine.solver.open_hand import Layout

HELP = N_("Count the tricks that each card takes when all hands are open.")

# Hands have spaces, or name their trump, or have no letters but those of cards.
_SIGN_OF_HANDS = re.compile(r"\s|[♣♦♥♠]|trump|joker|benny|^[^e-gil-pru-z]*$", re.IGNORECASE)

Source = Annotated[
    str,
    typer.Argument(
        metavar="DEAL|FILE",
        help=N_(
            "Four hands from North with / between them, the text of a deal, "
            "or a file with one of those on each line (- is standard input)."
        ),
    ),
]
Trump = Annotated[str | None, typer.Option(metavar="c|d|h|s|n", help=N_("Trump; n for none."))]
Lead = Annotated[
    str | None, typer.Option(metavar="N|E|S|W", help=N_("Who leads; by default North."))
]
Played = Annotated[
    str | None, typer.Option(metavar="CARDS", help=N_("Cards to play from the hands first."))
]
# Only so that whoever tries it is told.
Form = Annotated[str | None, typer.Option("--form", "--players", hidden=True)]
Json = Annotated[bool, typer.Option("--json", help=N_("Print one line of JSON for each deal."))]


def command(
    t: Translator,
    source: Source,
    trump: Trump = None,
    lead: Lead = None,
    played: Played = None,
    json: Json = False,
    form: Form = None,
) -> None:
    from euchre.cli.commands.solve.reading import read_layout
    from euchre.engine.solver.open_hand import tricks_by_card

    check_four_handed(Rules(form=entry.read_form(form or "four")), "euchre solve")
    flags = {"trump": trump, "lead": lead, "played": played}
    defaults = {keyword: value for keyword, value in flags.items() if value is not None}
    layouts: Iterator[tuple[int | None, Layout]]
    if _is_file_name(source):
        layouts = _read_file(source, defaults, t)
    else:
        layouts = iter([(None, read_layout(source, defaults, t))])

    console = make_console()
    for line, layout in layouts:
        results = tricks_by_card(layout)
        order = sorted(sort_hand(results, layout.trump), key=lambda card: -results[card])
        ranked = {card: results[card] for card in order}
        if json:
            print_json(_as_json(line, layout, ranked))
        elif line is None:
            console.print(*_in_full(layout, ranked, t), sep="\n")
        else:
            cards = (Text.assemble(card_text(card), f" {ranked[card]}") for card in ranked)
            console.print(f"{line}: {layout.turn.describe(t)} ", Text("  ").join(cards))


def _is_file_name(source: str) -> bool:
    # Unlike `Path.exists`, this takes a text that is too long to be a name.
    if source == "-" or os.path.exists(source):  # noqa: PTH110
        return True
    is_a_name = Path(source).suffix or source.isalpha() or not _SIGN_OF_HANDS.search(source)
    return "~" not in source and bool(is_a_name)


def _read_file(
    name: str, defaults: Mapping[str, str], t: Translator
) -> Iterator[tuple[int, "Layout"]]:
    from euchre.cli.commands.solve.reading import numbered_lines, read_layout

    number = 0
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
        for number, line in numbered_lines(stream):
            try:
                yield number, read_layout(line, defaults, t)
            except EuchreError as error:
                raise CommandError(
                    t("Line {line}: {problem}", line=number, problem=error)
                ) from None
    if not number:
        raise CommandError(t("There is no deal in {path}.", path=name))


def _as_json(line: int | None, layout: "Layout", ranked: dict[Card, int]) -> dict[str, object]:
    tricks = [layout.total_tricks - max(ranked.values())] * 2
    tricks[layout.turn.team] = max(ranked.values())
    return {
        "line": line or 1,
        "turn": int(layout.turn),
        "tricks": tricks,
        "cards": {str(card): count for card, count in ranked.items()},
    }


def _in_full(layout: "Layout", ranked: dict[Card, int], t: Translator) -> Iterator[Text | str]:
    yield Text.assemble(t("Trump:"), " ", suit_text(layout.trump, t))
    for seat in Seat:
        if hand := layout.hands[seat]:
            yield Text.assemble(f"{seat.describe(t):<6}", cards_text(sort_hand(hand, layout.trump)))
    if layout.trick:
        yield Text.assemble(t("On the table:"), " ", cards_text(layout.trick.cards))
    yield ""
    yield t("{seat} to play. In the end {team} have:", seat=layout.turn, team=layout.turn.team)
    for count in sorted(set(ranked.values()), reverse=True):
        cards = cards_text(card for card in ranked if ranked[card] == count)
        heading = t.plural("{count} trick after", "{count} tricks after", count)
        yield Text.assemble(f"  {heading} ", cards)
