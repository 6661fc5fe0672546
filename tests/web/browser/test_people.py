import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from euchre.tables.ratings import Finisher, RatedGame
from euchre.tables.storage import results, schema
from euchre.tables.timing import Timing
from tests.web.browser.visitors import GAME_OVER


@pytest.mark.slow
def test_two_strangers_meet_and_one_blocks_the_other(start_server, visitor):
    server = start_server(open_tables=True, timing=Timing(open_move=600))
    ada, ben = visitor(server), visitor(server, locale="nb")
    ada.page.goto("/")
    ada.assert_readable("home-with-people")
    ada.button("Play people").click()
    ada.wait_for_chance()
    expect(ada.page.get_by_role("timer")).to_contain_text("Your turn: ")
    ada.assert_accessible()
    ada.assert_readable("clock")

    ben.page.goto("/")
    ben.page.get_by_role("link", name="Åpne bord").click()
    expect(ben.page.locator("#tables")).to_contain_text("3 ledige plasser")
    ben.page.locator("#name").fill("Wilhelmina Wolfswood")
    ben.button("Spill mot folk").click()
    expect(ben.page).to_have_url(ada.page.url)
    expect(ada.page.locator("#table")).to_contain_text("Wilhelmina")

    with server.site.database.engine.begin() as connection:
        seats = connection.execute(sa.select(schema.seats)).all()
        finishers = [Finisher(seat, player, 1 + seat % 2) for _, seat, player in seats]
        results.record(connection, seats[0].table_id, RatedGame("four", finishers), 0)
    ben.page.goto("/people")
    ben.assert_accessible()
    ben.assert_readable("people-nb")
    ada.button("Menu").click()
    ada.page.get_by_role("link", name="Ratings and blocking").click()
    ada.button("Block").click()
    expect(ada.page.locator("#blocked")).to_contain_text("Wilhelmina Wolfswood")
    ada.assert_accessible()


@pytest.mark.slow
def test_the_clock_warns_a_bot_covers_and_the_result_leads_to_the_next_game(start_server, visitor):
    timing = Timing(open_move=3, reconnecting=0, between_deals=0.01, randomness=0)
    ada = visitor(start_server(open_tables=True, timing=timing))
    ada.page.goto("/people?form=two")
    ada.button("Play people").click()
    expect(ada.page.locator(".clock.hurry")).to_contain_text("A bot will soon play for you.")
    ada.page.locator(GAME_OVER).wait_for()
    first = ada.page.url
    ada.page.get_by_role("link", name="See my result").click()
    expect(ada.page.locator("#after")).to_contain_text("did not count")
    expect(ada.page.locator("#form")).to_have_value("two")
    ada.button("Play people").click()
    expect(ada.button("Take my seat back")).to_be_visible()
    assert ada.page.url != first
