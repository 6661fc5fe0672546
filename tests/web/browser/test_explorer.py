import pytest
from playwright.sync_api import expect

from tests.web.browser.measuring import EVERY_SCREEN, assert_readable

COACH_MS = 120_000
SCREENS = {
    name: EVERY_SCREEN[name] for name in ("phone", "upright, text 200%", "upright, zoom 200%")
}


@pytest.mark.slow
def test_a_chart_is_chosen_by_keyboard_bookmarked_and_followed_to_its_advice(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto("/charts?rules=british&score=10-6")
    title = page.locator("#chart h2")
    expect(title).to_contain_text("First seat", timeout=COACH_MS)
    page.get_by_label("Rules").select_option("standard")
    page.get_by_label("1st").press("ArrowRight")
    expect(title).to_contain_text("Second seat")
    expect(page.get_by_label("2nd")).to_be_focused()
    expect(page.locator("#announcement")).to_contain_text("at 9-6")
    assert page.url.endswith("?position=2&round=1&upcard=Qh&rules=standard&score=9-6")
    assert_readable(page, SCREENS, name="chart")

    page.get_by_role("link", name="Norsk").click()
    expect(title).to_contain_text("Andre plass")
    ada.assert_accessible()
    page.locator(".to-call a").last.press("Enter")
    expect(page.locator(".slots .card")).to_have_count(6)
    assert page.url.endswith("&upcard=Qh&position=2&history=pass&score=9-6")


@pytest.mark.slow
def test_the_donations_can_be_read_and_the_card_prints_on_a_postcard(server, visitor):
    ada = visitor(server, locale="nb-NO")
    page = ada.page
    page.goto("/charts/donations")
    expect(page.get_by_role("link", name="9–6: Stamp")).to_be_visible(timeout=COACH_MS)
    assert page.locator(".sideways").evaluate("(part) => part.scrollWidth <= part.clientWidth")
    ada.assert_accessible()
    assert_readable(page, SCREENS, name="donations")

    page.get_by_role("link", name="Poengtelling").click()
    card = page.locator(".count-card")
    expect(card).to_be_visible()
    ada.assert_accessible()
    assert_readable(page, SCREENS, name="count")
    page.set_viewport_size({"width": 700, "height": 900})
    page.emulate_media(media="print")
    assert card.bounding_box()["height"] < 148 / 25.4 * 96
    assert card.evaluate("(part) => part.scrollHeight <= part.clientHeight")
    expect(page.locator(".masthead")).to_be_hidden()
