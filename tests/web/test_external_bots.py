"""Bots of one's own at the browser table."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from euchre.cli.commands.serve.external_bots import open_external_bots
from euchre.language import ENGLISH
from euchre.rules import Deal
from euchre.tables.live.external_bots import ExternalBot
from tests.bots.programs import program
from tests.web.people import play

VIEW = Deal.shuffled(seed=1).view(0)


def test_a_named_bot_plays_and_the_table_outlives_its_crash(start_server, person, tmp_path, caplog):
    server = start_server(seed=1)
    option = f"My bot={program(tmp_path, 'sys.exit(7)', 'count == 4')}"
    with open_external_bots([option], ENGLISH) as external_bots:
        server.site.hub.bot_pool.invite("My bot", external_bots["My bot"])
        ada = person(server)
        assert 'value="My bot"' in ada.get("/").text
        play([ada.play_solo(level="My bot", target_score="5")])
    assert caplog.text.count("ended with exit status 7, in the position 'view1~") == 1


@pytest.mark.parametrize("level", ["euchre.bots.random_bot:RandomBot", "euchre bot", "expert@9"])
def test_a_browser_cannot_name_a_bot_that_the_operator_did_not(server, person, level):
    page = person(server).post("/tables", level=level)
    assert "The level must be one of" in page.text


def test_an_external_bot_that_hangs_is_given_up_on_and_not_asked_again_at_once(caplog):
    asked, release = [], threading.Event()
    bot = SimpleNamespace(choose=lambda view: asked.append(view) or release.wait(20))
    external = ExternalBot("Slow", bot, timeout=0.2)
    assert [asyncio.run(external.choose(VIEW)) for _ in range(2)] == [None, None]
    release.set()
    external.close()
    assert caplog.text.count(f"in the position {VIEW}") == 1
    assert len(asked) <= 1


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("mybot:MyBot", "takes a name"),
        ("<b>=random", "takes a name"),
        ("Expert=random", "already a bot called Expert"),
        ("Mine=no-such-program", "is not a level"),
    ],
)
def test_a_bad_external_bot_keeps_the_server_from_starting(cli, tmp_path, option, cause):
    result = cli("serve", "--port", 0, "--database", tmp_path / "db", "--bot", option)
    assert (result.status, result.stdout) == (2, "")
    assert cause in result.stderr
