"""Five bots that each have one habit. It must be the first that they are told of."""

from pathlib import Path

import pytest

from euchre.lab.workers import InProcess


@pytest.mark.slow
def test_a_planted_habit_comes_first_within_100_deals(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    from benchmarks.progress import PLANTED, planted_reports

    reports = planted_reports(InProcess(), "strong", run=0)
    assert [len(report.deals) for report in reports.values()] == [100] * 5
    assert [report.habits[0].id for report in reports.values()] == list(PLANTED)
