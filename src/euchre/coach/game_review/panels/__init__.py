"""The parts of a review that the standalone page and the site share, as HTML.

Their styles are `STYLESHEETS`. They take colours, `.paper`, `.stack`, `.quiet`, `.problem`,
`.sheet` and `.inline-card` from the page around them.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from euchre.coach.decision.advice import Advice
from euchre.coach.decision.notes import Grade, Note
from euchre.coach.game_review import summary
from euchre.coach.game_review.graph import graph_svg
from euchre.coach.game_review.panels.typesetting import helpers
from euchre.coach.game_review.players_deals import progress_in
from euchre.coach.game_review.reviews import DealReview, Review
from euchre.language import Translator
from euchre.rules import Action, Seat

_FOLDER = Path(__file__).parent
STYLESHEETS = tuple(_FOLDER / name for name in ("panels.css", "options.css", "graph.css"))


def report(
    review: Review, seat: Seat, t: Translator, *, whose: Seat | None, link: str, joint: str
) -> Markup:
    """The graph, the error rates and the costliest decisions, from the side of `seat`.

    A deal's address is `link` and its number; `joint` and a frame follow for a move in it.
    """
    graph = Markup(graph_svg(review, seat.team, t, link=link))
    places = {"link": link, "joint": joint, "progress_in": progress_in}
    return _draw("report", t, review=review, seat=seat, whose=whose, graph=graph, **places)


def commentary(
    review: Review, deal: DealReview, step: int, seat: Seat, t: Translator, *, link: str
) -> Markup:
    """What the coach says of a step, or of the deal as dealt for -1. `link` precedes a frame."""
    review = summary.of_deal(review, deal)
    context = {"review": review, "deal": deal, "step": step, "seat": seat, "link": link}
    return _draw("commentary", summary.naming(review.players, review.rules, t), **context)


def lines(
    review: Review, deal: DealReview, step: int, t: Translator, *, link: str, joint: str
) -> Markup:
    """The record's alternative lines that part at a step, or all of them for -1.

    A line's address is `link` and its number; `joint` and a frame follow.
    """
    context = {"lines": deal.lines_at(step), "link": link, "joint": joint}
    return _draw("lines", t, review=summary.of_deal(review, deal), **context)


def options(
    advice: Advice,
    t: Translator,
    tags: Mapping[Action, str] | None = None,
    note: Note | None = None,
) -> Markup:
    """Every legal action, best first. `tags` are words to put beside actions.

    With a `note`, the action that was played has the margin that its grade went by.
    """
    return _draw("options", t, advice=advice, tags=tags or {}, note=note)


@cache
def environment(folder: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, _FOLDER]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _draw(name: str, t: Translator, **context: object) -> Markup:
    template = environment(_FOLDER).get_template(f"{name}.html")
    return Markup(template.render(summary=summary, grades=list(Grade), **helpers(t), **context))
