import re

import pytest
from playwright.sync_api import expect

from tests.web.people import is_between, play
from tests.web.study.asking import play_on, upload, wasted_loner

COACH_MS = 120_000


def same_player(server, person, visitor, **options):
    """One player twice: over a socket, to get through deals quickly, and in the browser."""
    quick, browser = person(server), visitor(server, **options)
    quick.get("/")
    cookie = {"name": "euchre", "value": quick.cookies["euchre"], "url": server.url}
    browser.context.add_cookies([cookie])
    return quick, browser


@pytest.mark.slow
def test_a_mistake_comes_back_until_it_is_played_right(server, person, visitor):
    quick, ada = same_player(server, person, visitor)
    seat = quick.visit(play_on(quick, upload(quick, wasted_loner())))
    play([seat], lambda actions: "order" if "order" in actions else actions[0], is_between)
    page = ada.page
    page.goto("/practice")
    expect(page.locator("#waiting")).to_have_text("1", timeout=COACH_MS)
    ada.assert_accessible()

    page.get_by_role("link", name="Solve puzzles").click()
    page.locator("[data-action='order']").wait_for()
    assert sorted(ada.cards(":is(.hand, .fan)")) == ["Ah", "Jd", "Jh", "Kh", "Qh"]
    page.locator("[data-action='order']").click()
    expect(page.locator("#outcome")).to_have_text("Not this time")
    reason, controls = (
        page.locator(each).first.bounding_box() for each in ("#verdict p", "#controls")
    )
    assert 0 < reason["y"] < reason["y"] + reason["height"] <= controls["y"]
    ada.assert_accessible()
    page.get_by_role("link", name="Next puzzle").click()
    page.locator("[data-action='order alone']").wait_for()
    assert sorted(ada.cards(":is(.hand, .fan)")) == ["Ac", "Jc", "Js", "Kc", "Qc"]
    page.locator("[data-action='order alone']").click()
    expect(page.locator("#outcome")).to_have_text("Right!")
    expect(page.locator("[data-option='order']")).to_contain_text("In the game")
    page.get_by_role("link", name="All solved").click()
    expect(page.locator("#puzzle-count")).to_contain_text("All solved.")
    expect(page.locator(".figures b")).to_have_text(["0", "1"])


@pytest.mark.slow
def test_a_new_player_drills_a_theme_in_norwegian(server, visitor):
    kari = visitor(server, locale="nb-NO")
    page = kari.page
    page.goto("/practice")
    page.get_by_role("link", name="Velg et tema").click()
    page.get_by_role("link", name="Lett", exact=True).click()
    page.locator(".drills summary").first.click()
    kari.assert_accessible()
    kari.assert_readable("drills")
    page.locator("[href='/practice/drill?theme=calling&difficulty=easy']").click()
    page.locator("[data-action='pass']").dblclick()
    expect(page.locator("#outcome")).to_have_class("wrong")
    expect(page.locator("#verdict")).to_contain_text("kommer snart igjen")
    expect(page.locator("#figures .options")).to_be_visible(timeout=COACH_MS)
    kari.assert_accessible()
    kari.assert_readable("drill")
    page.goto("/practice")
    expect(page.locator("#bank-tally")).to_contain_text("0 av 1")
    expect(page.locator("#waiting")).to_have_text("1")


@pytest.mark.slow
def test_the_daily_is_played_scored_and_shared_in_norwegian(server, person, visitor):
    clipboard = ["clipboard-read", "clipboard-write"]
    quick, kari = same_player(server, person, visitor, locale="nb-NO", permissions=clipboard)
    page = kari.page
    page.goto("/practice")
    kari.button("Spill dagens turnering").click()
    expect(page.locator(".held").first).to_be_visible(timeout=COACH_MS)
    expect(kari.button("Tips")).to_be_hidden()
    kari.button("Meny").click()
    expect(page.locator("#invite")).to_be_hidden()
    table = page.url
    page.goto("/games")
    seat = quick.visit(table.removeprefix(server.url))
    play([seat])
    us, them = (team["score"] for team in seat.state["table"]["teams"])

    page.goto(table)
    page.get_by_role("link", name="Se resultatet mitt").click()
    expect(page.locator(".duplicate tbody tr")).to_have_count(8, timeout=COACH_MS)
    sums = page.locator(".duplicate tfoot td").all_text_contents()
    mine, par, lead = (int(text.replace("−", "-")) for text in sums)
    assert (mine, lead) == (us - them, mine - par)
    kari.assert_accessible()
    kari.assert_readable("daily")
    kari.button("Del resultatet mitt").click()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r"Best Bower, dagens turnering [-\d]{10}\n[🟩⬜🟥]{8}\n.* mot eksperten .*", shared
    )

    page.get_by_role("link", name="Se hvordan eksperten spilte").click()
    expect(page.locator(".final b")).to_have_count(2)
    scores = [int(text) for text in page.locator(".final b").all_text_contents()]
    assert scores[0] - scores[1] == par
