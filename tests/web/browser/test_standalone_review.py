import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from euchre import coach
from tests.coach.positions import short_review
from tests.web.browser.measuring import ORDINARY, assert_readable
from tests.web.study.asking import best_hand_passed


def test_the_page_of_a_review_steps_through_its_deals_on_a_phone(chromium, tmp_path):
    path = tmp_path / "review.html"
    path.write_text(coach.review_page(short_review()), encoding="utf-8")
    with chromium.new_context(viewport={"width": 320, "height": 640}) as context:
        page, problems = context.new_page(), []
        page.on("console", problems.append)
        page.on("pageerror", problems.append)
        page.goto(path.as_uri())
        expect(page.locator(".hand .card:visible")).to_have_count(20)

        page.get_by_role("button", name="Next error").click()
        expect(page.locator(".commentary:visible")).to_contain_text("Blunder", use_inner_text=True)
        assert Axe().run(page).violations_count == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 320

        page.locator(".graph a").last.click()
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        assert page.url.endswith("#deal-2-3")
        page.reload()
        expect(page.locator(".hand .card:visible")).to_have_count(19)
        expect(page.locator(".centre .card:visible")).to_have_count(1)
    assert problems == []


@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
@pytest.mark.slow
def test_the_page_seats_every_form(chromium, tmp_path, form):
    path, game = tmp_path / "review.html", best_hand_passed(form)
    path.write_text(coach.review_page(coach.review(game, 0)), encoding="utf-8")
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(path.as_uri())
        expect(page.locator(".hand .card:visible")).to_have_count(sum(map(len, game.deal.dealt)))
        page.locator(".moves a").last.click()
        playing = len(game.rules.seats) - len(game.deal.sitting_out)
        expect(page.locator(".centre .card:visible")).to_have_count(playing)
        assert_readable(page, ORDINARY, name=f"{form} standalone")
