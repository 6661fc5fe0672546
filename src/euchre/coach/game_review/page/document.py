"""The self-contained page of a review."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

from euchre.coach.game_review import summary
from euchre.coach.game_review.page.frames import Frames
from euchre.coach.game_review.reviews import Review
from euchre.language import ENGLISH, Translator
from euchre.rules import describe_trump

_FOLDER = Path(__file__).parent


def review_page(reviews: Review | Sequence[Review], translator: Translator = ENGLISH) -> str:
    """One HTML page for a game, or for the games of a match. It loads nothing from anywhere."""
    from euchre.coach.game_review import panels  # Jinja is slow to import.
    from euchre.coach.game_review.panels.typesetting import helpers

    script = (_FOLDER / "stepper.js").read_text("utf-8")
    stylesheets = (_FOLDER / "page.css", *panels.STYLESHEETS, _FOLDER / "deal.css")
    template = panels.environment(_FOLDER).get_template("page.html")
    return template.render(
        reviews=[reviews] if isinstance(reviews, Review) else list(reviews),
        style="".join(path.read_text("utf-8") for path in stylesheets),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        panels=panels,
        summary=summary,
        Frames=Frames,
        describe_trump=describe_trump,
        **helpers(translator),
    )
