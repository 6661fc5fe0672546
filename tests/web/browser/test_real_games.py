import pytest
from playwright.sync_api import expect

from euchre import coach, records
from tests.web.study.review.test_keeping import POSITION
from tests.web.study.review.test_lines_and_links import WITH_A_LINE

COACH_MS = 120_000


@pytest.mark.slow
def test_a_tapped_in_deal_is_kept_reviewed_shared_and_deleted(server, visitor):
    ada = visitor(server, permissions=["clipboard-read", "clipboard-write"])
    page = ada.page
    page.goto(f"/advice?{POSITION}")
    page.get_by_role("link", name="Keep this deal").click()
    page.get_by_label("Name of the deal").fill("The loner that I missed on Tuesday at the club")
    ada.assert_accessible()
    ada.button("Keep and review").click()
    expect(page.locator("#note")).to_contain_text("Order up", timeout=COACH_MS)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.assert_accessible()
    page.evaluate("delete Navigator.prototype.share")
    ada.button("Share this step").click()
    expect(ada.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("/advice?hand=JdJhQhKhAh&upcard=9h&position=1")

    page.goto("/review")
    page.get_by_role("link", name="Change The loner").click()
    ada.button("Delete it").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete it").click()
    expect(page.get_by_text("Tap in a deal from your own table")).to_be_visible()


@pytest.mark.slow
def test_a_line_is_entered_and_left_on_the_site_and_on_the_page(server, visitor, tmp_path):
    ada = visitor(server)
    page = ada.page
    page.goto("/review")
    page.locator("#file").set_input_files({"name": "a", "mimeType": "", "buffer": WITH_A_LINE})
    page.locator(".deals a").click()
    expect(page.locator("#lines a")).to_be_visible(timeout=COACH_MS)
    site = page.url
    path = tmp_path / "review.html"
    review = coach.review(records.read(WITH_A_LINE).games[0], seats=3)
    path.write_text(coach.review_page(review), encoding="utf-8")

    for address in (site, path.as_uri()):
        page.goto(address)
        page.locator(".lines a:visible").click()
        expect(page.locator("blockquote:visible")).to_have_text("Aces first.")
        page.keyboard.press("ArrowRight")
        expect(page.locator("blockquote:visible")).to_have_text("Aces first.")
        page.locator("a:visible", has_text="Back to what was played").click()
        expect(page.locator("#move, .move:visible")).to_contain_text("Q♠")
