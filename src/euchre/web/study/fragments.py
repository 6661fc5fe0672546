"""Parts of pages, which the browser fetches and puts in place. They can be drawn in any process."""

from collections.abc import Sequence
from functools import partial

from euchre.coach.game_review import panels
from euchre.coach.game_review.panels.typesetting import helpers
from euchre.coach.principles.figures import shipped
from euchre.language import N_, Translator
from euchre.rules import OutcomeKind, View, describe_trump
from euchre.web.presentation import templates

_ACCOUNTS = {
    OutcomeKind.MADE: N_("{name} made {trump}"),
    OutcomeKind.MARCH: N_("{name} took all five in {trump}"),
    OutcomeKind.EUCHRE: N_("{name} got euchred in {trump}"),
}
_OF_A_BID = N_("{name} bid {bid} in {trump} and took {tricks}")


def fragment(name: str, t: Translator, **context: object) -> str:
    tools = {**helpers(t), "translator": t, "panels": panels, "account": partial(_account, t)}
    tools["measured"] = shipped
    return templates(t).get_template(f"study/{name}.html").render(tools | context)


def _account(t: Translator, end: View, names: Sequence[str]) -> str:
    """A deal in a few words."""
    if end.outcome is None:
        return t("The record stops before the deal is over.")
    if end.maker is None or end.outcome.kind not in _ACCOUNTS:
        return end.outcome.describe(t)
    makers, trump = end.maker.team, describe_trump(end.trump, t, low=end.low)
    template = _ACCOUNTS[end.outcome.kind] if end.rules.has_upcard else _OF_A_BID
    tricks = end.outcome.tricks[makers]
    words = t(template, name=names[end.maker], trump=trump, bid=end.bid, tricks=tricks)
    return t("{account}, alone", account=words) if end.alone else words
