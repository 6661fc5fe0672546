"""The graph of winning chances through a game."""

from collections.abc import Iterable
from html import escape
from itertools import pairwise

from euchre.coach.decision.notes import Grade
from euchre.coach.game_review.reviews import DealReview, Review
from euchre.language import ENGLISH, Translator
from euchre.language.numbers import Percent
from euchre.rules import Team

_WIDTH, _HEIGHT = 400, 212
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 390, 12, 168
_MOST_LABELS = 18

_Point = tuple[float, float]


def graph_svg(
    review: Review, team: Team, translator: Translator = ENGLISH, *, link: str = "#deal-"
) -> str:
    """Inline SVG of a team's chance, for graph.css. A deal links to `link` and its number."""
    t = translator
    chances = review.chances_of(team)
    step = (_RIGHT - _LEFT) / len(review.deals)
    points = [(_LEFT + index * step, _height_of(chance)) for index, chance in enumerate(chances)]
    even = _height_of(1 / len(review.rules.teams))
    outline = [(_LEFT, even), *_with_crossings(points, even), (_RIGHT, even)]
    title = t("The winning chance of {team}, deal by deal", team=review.rules.teams[team])
    parts = [
        f'<svg class="graph" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="group" '
        f'aria-label="{escape(title)}">',
        f'<polygon class="graph-ahead" points="{_path((x, min(y, even)) for x, y in outline)}"/>',
        f'<polygon class="graph-behind" points="{_path((x, max(y, even)) for x, y in outline)}"/>',
        *(_rule(chance, t) for chance in (0, 0.25, 0.5, 0.75, 1)),
        f'<polyline class="graph-line" points="{_path(points)}"/>',
    ]
    every = -(-len(review.deals) // _MOST_LABELS)
    for index, deal in enumerate(review.deals):
        (left, _), (right, y) = points[index : index + 2]
        middle, number = (left + right) / 2, deal.record.number
        before, after = Percent(chances[index]), Percent(chances[index + 1])
        label = t("Deal {number}: from {a} to {b}", number=number, a=before, b=after)
        parts += [
            f'<a href="{escape(link)}{number}" aria-label="{escape(label)}">',
            f"<title>{escape(label)}</title>",
            f'<rect class="graph-deal" x="{left:.1f}" y="0" width="{step:.1f}" height="100%"/>',
            f'<circle class="graph-dot" cx="{right:.1f}" cy="{y:.1f}" r="3"/>',
        ]
        if index % every == 0:
            parts.append(_label("graph-number", middle, _BOTTOM + 18, str(number)))
        if grade := _worst_grade(deal):
            parts.append(_label(f"graph-mark {grade}", middle, _BOTTOM + 36, grade.mark))
        parts.append("</a>")
    return "".join([*parts, "</svg>"])


def _height_of(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)


def _with_crossings(points: list[_Point], level: float) -> list[_Point]:
    """The points, and those at which the line between two of them crosses `level`."""
    result = points[:1]
    for (x0, y0), (x1, y1) in pairwise(points):
        if (y0 - level) * (y1 - level) < 0:
            result.append((x0 + (x1 - x0) * (level - y0) / (y1 - y0), level))
        result.append((x1, y1))
    return result


def _path(points: Iterable[_Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _rule(chance: float, t: Translator) -> str:
    y = _height_of(chance)
    line = f'<line class="graph-rule" x1="{_LEFT}" x2="{_RIGHT}" y1="{y}" y2="{y}"/>'
    return line + _label("graph-scale", _LEFT - 6, y + 4, Percent(chance).describe(t))


def _label(kind: str, x: float, y: float, words: str) -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}" aria-hidden="true">{escape(words)}</text>'


def _worst_grade(deal: DealReview) -> Grade | None:
    given = {note.grade for note in deal.notes}
    return next((grade for grade in reversed(Grade) if grade in given), None)
