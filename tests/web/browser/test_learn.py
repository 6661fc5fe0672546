import pytest
from playwright.sync_api import expect

from euchre.web.tutorial.lesson import LESSON

STEPS = [step for scene in LESSON for step in scene.steps]


@pytest.mark.slow
def test_the_whole_lesson_leads_to_a_real_game(server, visitor):
    ada = visitor(server)
    page = ada.page
    ada.remember("new-game", pace="instant", target_score="5")
    page.goto("/")
    page.get_by_role("link", name="Learn to play").click()

    for number, step in enumerate(STEPS, 1):
        page.locator(f"#guide:not([aria-busy]) progress[value='{number}']").wait_for()
        assert page.locator("#step-title").text_content() == step.title
        ada.assert_fits()
        if step.title in ("The deck", "The discard"):
            ada.assert_accessible()
            ada.assert_fits_every_screen()
            ada.assert_readable(step.title)
        if step.title == "The deck":
            expect(page.locator(".exhibit p")).to_have_text(
                ["Spades", "Hearts", "Clubs", "Diamonds"]
            )
        if step.title == "The discard":
            expect(page.locator(".held", has_text="New")).to_have_attribute("data-held", "Qh")
        if step.ask == "Qh":
            ada.play_card("Ac")
            expect(page.locator(".table-notice")).to_contain_text("That is allowed, but")
            page.reload()
            page.locator(".wanted").wait_for()
        if step.ask and page.locator(".choice.wanted").count():
            page.locator(".wanted").click()
        elif step.ask:
            ada.play_card(page.locator(".wanted").get_attribute("data-held"))
        elif step is not STEPS[-1]:
            ada.button("Next").click()

    ada.button("Previous step").click()
    expect(page.locator("[data-held='B'].wanted")).to_be_visible()
    ada.play_card("B")
    ada.button("Play now").click()
    expect(ada.button("Hint")).to_be_visible()
    assert "/t/" in page.url
    expect(page.locator(".goal")).to_have_text("Game to 5")
    expect(page.locator("#pace :checked")).to_have_value("instant")
