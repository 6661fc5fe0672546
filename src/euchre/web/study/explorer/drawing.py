"""The work behind a chart's page. It stands apart so that a new child process need not import the
server, which would double its first chart's time.
"""

from functools import partial

from euchre.coach.explorer import donation
from euchre.coach.explorer.chart import chart
from euchre.coach.explorer.spot import Spot
from euchre.language import translator
from euchre.rules import View
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment


def draw(spot: Spot, defence: donation.Defence | None, language: str) -> str:
    """The chart, or with a defence the grid of donations."""
    part = partial(fragment, t=translator(language), advice_on=_advice_on)
    if defence is None:
        return part("explorer/chart", chart=chart(spot))
    grid = donation.donation_grid(spot, defence)
    return part("explorer/donations", grid=grid, verdicts=donation.Verdict)


def _advice_on(view: View) -> str:
    return Draft.of(view).url
