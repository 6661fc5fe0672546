"""A review as the terminal shows it."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from euchre.cli.display.advice import options_table, plain_table
from euchre.cli.display.cards import cards_text, sentence_text
from euchre.cli.display.output import safe
from euchre.cli.display.streams import shows_unicode
from euchre.coach import DealReview, Grade, Note, Percent, PlayerReport, Review
from euchre.coach.game_review import summary
from euchre.coach.game_review.reviews import LineReview
from euchre.coach.wording import score_line
from euchre.language import Translator
from euchre.rules import ActionKind, Phase, Seat, Team, sort_hand

_COLOURS = {Grade.INACCURACY: "yellow", Grade.MISTAKE: "dark_orange", Grade.BLUNDER: "red"}
_BAR_WIDTH = 20
_INDENT = (0, 0, 0, 5)


def overview(review: Review, t: Translator) -> Group:
    """Each deal with its errors, then the graph and the players."""
    team, t = summary.main_seat(review).team, summary.naming(review.players, review.rules, t)
    parts: list[RenderableType] = []
    for deal in review.deals:
        parts.append(_heading(review, deal, team, t))
        for note in deal.notes:
            if note.grade:
                parts += _error(review, note, t)
        if deal.ungraded:
            parts.append(Padding(Text(safe(summary.not_graded(deal, t)), "dim"), _INDENT))
        for number, line in deal.lines_at(-1):
            title = summary.line_title(review, number, line, t)
            words = f"{title}. {summary.result(review, line.deal, t)}"
            parts.append(Padding(sentence_text(safe(words), "dim"), _INDENT))
    start, luck, skill, end = summary.ledger(review, team)
    ledger = t(
        "From {start} at the start, luck {luck} and skill {skill} make {end}.",
        start=start,
        luck=luck,
        skill=skill,
        end=end,
    )
    name = safe(summary.team_name(review, team, t))
    return Group(
        *parts,
        "",
        Text(t("The winning chance of {team}, deal by deal", team=name), "bold"),
        _graph(review, team, t),
        Text(ledger),
        Text(summary.luck_explained(review, t), "dim"),
        "",
        _players([review], t),
        Text(summary.rate_explained(review, t), "dim"),
    )


def totals(reviews: Sequence[Review], t: Translator) -> Group:
    """Each player over all the games; nothing if points would be added to winning chances."""
    if len({review.by_points for review in reviews}) > 1:
        return Group()
    return Group(Text(t("All {count} games", count=len(reviews)), "bold"), _players(reviews, t))


def deal_in_full(review: Review, deal: DealReview, t: Translator) -> Group:
    """All the hands, and every action with what the coach makes of it."""
    position, t = deal.position, summary.naming(review.players, review.rules, t)
    hands = Table.grid(padding=(0, 2))
    for seat, hand in zip(review.rules.seats, deal.hands_at(0), strict=True):
        unknown = " ??" * (deal.view_at(0).hand_sizes[seat] - len(hand))
        shown = cards_text(sort_hand(hand, position.trump)) + Text(unknown if hand else unknown[1:])
        hands.add_row(_name(review, seat, t), shown)
    dealer = _name(review, position.dealer, t)
    dealt = t("{dealer} dealt and turned up {upcard}.", dealer=dealer, upcard=position.upcard)
    if not review.rules.has_upcard:
        dealt = t("{dealer} dealt.", dealer=dealer)
    heading = _heading(review, deal, summary.main_seat(review).team, t)
    parts = [heading, "", hands, sentence_text(dealt), "", *_actions(review, deal, t)]
    if hindsight := summary.hindsight(review, deal, t):
        parts += ["", Text(safe(hindsight))]
    for number, line in deal.lines_at(-1):
        parts += ["", *_line(review, number, line, t)]
    return Group(*parts)


def _line(review: Review, number: int, line: LineReview, t: Translator) -> Iterator[RenderableType]:
    title = t("Line {number}, from action {step}:", number=number, step=line.start + 1)
    yield Text(title, "bold")
    yield from _actions(review, line.deal, t, line.start)
    yield Text(safe(summary.result(review, line.deal, t)))
    for error in line.deal.record.errors:
        yield sentence_text(safe(error.describe(t)))


def _actions(
    review: Review, deal: DealReview, t: Translator, start: int = 0
) -> Iterator[RenderableType]:
    for step, (seat, action) in enumerate(deal.record.moves[start:], start):
        view, note = deal.view_at(step), deal.note_at(step)
        if action.kind is ActionKind.PLAY and not view.trick.cards:
            yield Text(t("Trick {number}", number=len(view.tricks) + 1), "bold")
        words = action.describe(t, by_dealer=seat == view.dealer)
        yield Text(f"{step + 1:3}  {_name(review, seat, t)}: ") + sentence_text(words)
        remarks = [summary.not_graded(deal, t, step), summary.slip(deal, step, t)]
        remarks += deal.record.comments(step)
        remarks += [summary.line_title(review, *each, t) for each in deal.lines_at(step)]
        if note and note.grade:
            yield Padding(sentence_text(safe(note.describe(t)), _COLOURS[note.grade]), _INDENT)
            yield Padding(options_table(note.advice, t, endings=False), _INDENT)
        elif note:
            remarks.insert(0, (note.verdict + note.assumptions).describe(t))
        for remark in filter(None, remarks):
            yield Padding(sentence_text(safe(remark), "dim"), _INDENT)


def _heading(review: Review, deal: DealReview, team: Team, t: Translator) -> Text:
    score = score_line(deal.record.score, team)
    title = t("Deal {number}, at {score}.", number=deal.record.number, score=score)
    story = safe(f"{summary.call(review, deal, t)} {summary.result(review, deal, t)}")
    return Text.assemble((title, "bold"), " ", story)


def _error(review: Review, note: Note, t: Translator) -> list[RenderableType]:
    assert note.grade is not None
    view = note.view
    hand = sort_hand(view.hand, view.upcard_suit if view.maker is None else view.trump)
    if view.maker is None:
        setting = t("upcard {card}", card=view.upcard) if view.rules.has_upcard else ""
    else:
        setting = (
            t("trick {number}", number=len(view.tricks) + 1) if view.phase is Phase.PLAY else ""
        )
        if view.trick.cards:
            setting = t("{trick}, after {cards}", trick=setting, cards=view.trick.cards)
    line = Text.assemble(
        (f"{note.grade.mark:>4} ", f"bold {_COLOURS[note.grade]}"),
        f"{_name(review, note.seat, t)}: ",
        cards_text(hand),
        sentence_text(f" ({setting})" if setting else ""),
    )
    return [line, Padding(sentence_text(safe(note.describe(t))), _INDENT)]


def _graph(review: Review, team: Team, t: Translator) -> Table:
    table = plain_table(t("Deal"), t("Score"), "", t("Wins game"), t("Luck"), t("Skill"))
    full, empty = ("█", "░") if shows_unicode() else ("#", ".")
    for deal in review.deals:
        chance = deal.chances_of(team)[1]
        filled = round(chance * _BAR_WIDTH)
        table.add_row(
            str(deal.record.number),
            score_line(summary.score_after(deal), team),
            Text.assemble((full * filled, "cyan"), (empty * (_BAR_WIDTH - filled), "dim")),
            Percent(chance, 1).describe(t),
            *(Percent(part(team), 1, True).describe(t) for part in (deal.luck, deal.skill)),
        )
    return table


def _players(reviews: Sequence[Review], t: Translator) -> Table:
    rates = (t("Error rate"), t("Bidding"), t("Card play"))
    table = plain_table("", *rates, *(grade.mark for grade in Grade), t("Graded"))
    for name, player in _by_name(reviews, t):
        table.add_row(
            name,
            *summary.rates(reviews[0], player, t),
            *(str(player.count(grade)) for grade in Grade),
            f"{player.decisions}/{player.decisions + player.ungraded}",
        )
    return table


def _by_name(reviews: Iterable[Review], t: Translator) -> list[tuple[str, PlayerReport]]:
    """A name is one player in all games, whatever the seat; but twice in one game, it is two."""
    players: dict[tuple[str, int], PlayerReport] = {}
    for review in reviews:
        names = [_name(review, seat, t) for seat in review.rules.seats]
        for seat in review.seats:
            key, report = (names[seat], names[:seat].count(names[seat])), review.player(seat)
            if earlier := players.get(key):
                report = PlayerReport(
                    seat,
                    earlier.deals + report.deals,
                    earlier.notes + report.notes,
                    earlier.ungraded + report.ungraded,
                )
            players[key] = report
    return [(name, report) for (name, _), report in players.items()]


def _name(review: Review, seat: Seat, t: Translator) -> str:
    return safe(review.name(seat, t))
