"""The self-contained page of a review."""

import base64
import hashlib
from collections.abc import Sequence
from importlib import resources

from euchre.coach.decision.advice import Ending
from euchre.coach.decision.notes import Grade
from euchre.coach.game_review import summary
from euchre.coach.game_review.page.frames import Frames
from euchre.coach.game_review.page.graph import graph_svg
from euchre.coach.game_review.reviews import Review
from euchre.coach.wording import amount
from euchre.language import ENGLISH, Translator
from euchre.language.numbers import Percent, Points
from euchre.rules import Seat, describe_trump

_PACKAGE = "euchre.coach.game_review.page"
_STYLESHEETS = ("page.css", "graph.css", "deal.css")


def review_page(reviews: Review | Sequence[Review], translator: Translator = ENGLISH) -> str:
    """One HTML page for a game, or for the games of a match. It loads nothing from anywhere."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(_PACKAGE, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        t=translator,
        summary=summary,
        graph_svg=graph_svg,
        amount=amount,
        describe_trump=describe_trump,
        **{each.__name__: each for each in (Ending, Frames, Grade, Percent, Points, Seat)},
    )
    script = _read("stepper.js")
    return environment.get_template("page.html").render(
        reviews=[reviews] if isinstance(reviews, Review) else list(reviews),
        style="".join(map(_read, _STYLESHEETS)),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _read(name: str) -> str:
    return resources.files(_PACKAGE).joinpath(name).read_text(encoding="utf-8")
