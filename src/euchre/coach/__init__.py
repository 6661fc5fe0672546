"""The coach: what was the best play, what did mine cost, and why.

Importing this package is quick; the engine is loaded by the first call that needs it.
"""

from euchre.coach.decision.advice import Advice, Ending, Option, OtherTable, Whereabouts
from euchre.coach.decision.advising import DEFAULT_SAMPLES, MAX_SAMPLES, advise, grade, is_ready
from euchre.coach.decision.notes import Grade, Note
from euchre.coach.decision.tempers import Tempers
from euchre.coach.game_review.graph import graph_svg
from euchre.coach.game_review.page.document import review_page
from euchre.coach.game_review.reviewing import review, review_deal, review_deals
from euchre.coach.game_review.reviews import DealReview, PlayerReport, Review, Ungraded
from euchre.coach.wording import Text
from euchre.entry import view_from
from euchre.language.numbers import Percent, Points

__all__ = [
    "DEFAULT_SAMPLES",
    "MAX_SAMPLES",
    "Advice",
    "DealReview",
    "Ending",
    "Grade",
    "Note",
    "Option",
    "OtherTable",
    "Percent",
    "PlayerReport",
    "Points",
    "Review",
    "Tempers",
    "Text",
    "Ungraded",
    "Whereabouts",
    "advise",
    "grade",
    "graph_svg",
    "is_ready",
    "review",
    "review_deal",
    "review_deals",
    "review_page",
    "view_from",
]
