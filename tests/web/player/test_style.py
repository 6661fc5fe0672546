import asyncio

import pytest

from euchre.engine.styles.impression import people
from euchre.tables.live import bot_pool
from euchre.web.player.style import scale
from tests.web.people import play


def verdict(shift, doubt):
    """Both are in standard deviations among people."""
    shifted = people().shifted({"loners": shift * people().spread("loners")})
    covariance = tuple(tuple(each * doubt**2 for each in row) for row in shifted.covariance)
    impression = type(shifted)(shifted.means, covariance)
    return scale(impression, "loners", "", "Timid", "Bold").verdict


def test_a_leaning_is_named_only_once_it_stands_out_from_the_doubt():
    assert [verdict(-2, 0.5), verdict(2, 0.5)] == ["Timid", "Bold"]
    assert [verdict(2, 1.5), verdict(0, 1.5)] == ["Not sure yet"] * 2
    assert verdict(0.2, 0.5) == "Like most players"


def test_a_newcomer_is_told_that_nothing_is_known(server, person):
    ada = person(server)
    assert 'href="/me/style"' in ada.get("/me").text
    assert "know nothing of your style" in ada.get("/me/style").text


@pytest.mark.slow
def test_expert_learns_at_the_table_and_forgets_on_request(start_server, person, monkeypatch):
    asyncio.run(bot_pool.wait_for_engine())
    handed, choose = [], bot_pool.BotPool.choose

    async def watched(pool, level, seed, view, seconds, tablemates):
        handed.append(max(each.deals for each in tablemates))
        return await choose(pool, "beginner", seed, view, seconds)

    monkeypatch.setattr(bot_pool.BotPool, "choose", watched)
    ada = person(start_server())
    # Any one deal may pass without a choice of hers.
    play([ada.play_solo(level="expert", num_deals="8")])
    assert handed[0] == 0 < handed[-1]
    assert "How you bid" in ada.get("/me/style").text
    assert "impressions" in ada.get("/me/data").json()["rows"]
    assert ada.post("/me/style/forget").status_code == 303
