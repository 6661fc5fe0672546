import pytest
from playwright.sync_api import expect


def at_step(page, number):
    page.locator(f"#guide:not([aria-busy]) progress[value='{number}']").wait_for()


@pytest.mark.slow
def test_a_lesson_is_played_and_remembered_in_norwegian(server, visitor):
    kari = visitor(server, locale="nb-NO")
    page = kari.page
    kari.remember("new-game", pace="instant")
    page.goto("/course")
    page.locator(".lessons [href='/course/partner']").click()

    at_step(page, 1)
    expect(page.locator(".wanted")).to_have_attribute("data-held", "Jd")
    kari.assert_accessible()
    kari.assert_fits_every_screen()
    kari.play_card("Jd")
    at_step(page, 2)
    page.locator("#next").click()

    # A quiz points to its answer only after a wrong one.
    at_step(page, 3)
    expect(page.locator(".wanted")).to_have_count(0)
    kari.play_card("Ah")
    expect(page.locator(".wanted")).to_have_attribute("data-held", "Qs")
    kari.play_card("Qs")
    at_step(page, 4)
    page.reload()
    at_step(page, 4)
    page.locator("#next").click()
    at_step(page, 5)
    kari.play_card("9d")
    at_step(page, 6)
    kari.assert_readable("lesson")
    page.locator("#finish").click()

    expect(page.locator("#finished")).to_contain_text("1 av 13")
    expect(page.locator(".lessons a:has(.finished)")).to_have_attribute("href", "/course/partner")
    expect(page.locator("#onward")).to_have_attribute("href", "/course/defence")
    kari.assert_accessible()
    kari.assert_readable("course")
