"""What `help`, `rules` and `score` show."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from euchre.cli.display.cards import cards_text
from euchre.cli.terminal.entries import Request
from euchre.language import N_, Translator
from euchre.rules import FORMS, Game, Rules, sort_hand

_REQUEST_HELP = {
    Request.HINT: N_("suggests what to do"),
    Request.UNDO: N_("takes back the last choice"),
    Request.SCORE: N_("shows the score sheet"),
    Request.RULES: N_("shows the rules in force, and how the trumps rank"),
    Request.HELP: N_("shows this list"),
    Request.QUIT: N_("saves the game and leaves, as Ctrl-C does"),
}
_BASICS = (
    N_("Follow the suit that was led if you can."),
    N_("The highest trump wins, or else the highest card of the suit led."),
)
_SCORING = {
    "two": N_("The maker scores 1 for three or four tricks, and 2 for all five."),
    "three": N_("The maker scores 1 for three or four tricks, and {march} for all five."),
    "bid": N_("Each trick scores 1, but makers who fall short of their bid lose that many points."),
}
_FALLING_SHORT = {
    "two": N_("With fewer than three the maker is euchred, and the other player scores 2."),
    "three": N_("With fewer than three the maker is euchred, and each defender scores 2."),
    "bid": N_("A lone bid is for all six tricks, and wins or loses 12."),
}
_TEAM_SCORING = N_(
    "The team that names trump scores 1 for three or four tricks, "
    "and 2 for all five ({alone} alone)."
)
_TEAM_FALLING_SHORT = N_("With fewer than three it is euchred, and the other team scores 2.")


def help_page(t: Translator) -> Group:
    requests = Table.grid(padding=(0, 2))
    requests.add_column(style="cyan")
    for request, meaning in _REQUEST_HELP.items():
        requests.add_row(f"  {t(request.value)}", t(meaning))
    entries = t(
        "Type a choice's number or its words, or a card like Jh or 10s (c, d, h and s are clubs, "
        "diamonds, hearts and spades). Enter alone takes the only choice. You can also type:"
    )
    return Group(entries, requests)


def rules_page(game: Game, t: Translator) -> Group:
    rules, deal = game.rules, game.deal
    trump = deal.upcard_suit if deal.maker is None else deal.trump
    form = FORMS[rules.form]
    lines = [] if rules.is_four_handed else [_titled(form.title(t), form.explanation(t))]
    lines.append(Text(_basics(rules, t)))
    if trump is not None:
        trumps = sort_hand((card for card in rules.deck if card.is_trump(trump)), trump)
        ranking = t("With {suit} as trump, the trumps from the top are:", suit=trump)
        lines.append(Text.assemble(ranking, " ", cards_text(trumps)))
    for phrase, name in zip(rules.in_force(t), rules.house_rules, strict=True):
        lines.append(_titled(phrase, form.options[name].explanation(t)))
    return Group(*lines)


def _basics(rules: Rules, t: Translator) -> str:
    scoring = _SCORING.get(rules.form, _TEAM_SCORING)
    falling_short = _FALLING_SHORT.get(rules.form, _TEAM_FALLING_SHORT)
    points = {"march": rules.march_score, "alone": rules.lone_march_score}
    return " ".join(t(sentence, **points) for sentence in (*_BASICS, scoring, falling_short))


def _titled(title: str, explanation: str) -> Text:
    return Text.assemble((f"{title}. ", "bold"), explanation)


def score_page(game: Game, t: Translator) -> Table:
    sheet = Table(box=None)
    for team in game.rules.teams:
        sheet.add_column(team.describe(t), justify="right", no_wrap=True)
    sheet.add_row(*map(str, game.score_before(0)), "")
    for index, deal in enumerate(game.deals):
        if (outcome := deal.outcome) is not None:
            totals = game.standing_before(index).after(outcome).score
            sheet.add_row(*map(str, totals), outcome.describe(t))
    return sheet
