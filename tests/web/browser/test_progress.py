import pytest
from playwright.sync_api import expect

from euchre.coach.progress.version import coach_version
from euchre.tables.identity import digest
from euchre.tables.progress import backlog
from euchre.tables.progress.grading import write_deals
from tests.coach.progress.deals import graded, losing
from tests.web.study.progress.games import HABIT, add_finished_table, run, wasted_loners

COACH_MS = 120_000

pytestmark = pytest.mark.slow


def test_a_file_chosen_before_the_script_arrives_is_sent(start_server, visitor):
    page, held = visitor(start_server()).page, []
    page.route("**/study/upload.js*", lambda route: held.append(route))
    page.goto("/progress")
    with page.expect_request("**/study/upload.js*"):
        page.get_by_role("link", name="Upload a record").click()
    while not held:  # a request is announced just before it is routed
        page.wait_for_timeout(20)
    match = {"name": "m.emn", "mimeType": "text/plain", "buffer": wasted_loners("ABCD")}
    page.locator("#file").set_input_files(match)
    held[0].continue_()
    expect(page.get_by_role("link", name="Count it in my progress")).to_be_visible(timeout=COACH_MS)


def test_from_an_empty_page_through_an_upload_to_a_habit_and_its_worst_case(start_server, visitor):
    ada = visitor(start_server())
    page = ada.page
    page.goto("/games")
    page.get_by_role("link", name="My progress").click()
    expect(page.get_by_role("heading", name="No graded games yet")).to_be_visible()
    ada.assert_accessible()
    page.get_by_role("link", name="Upload a record").click()
    match = {"name": "m.emn", "mimeType": "text/plain", "buffer": wasted_loners("ABCD", "BACD")}
    page.locator("#file").set_input_files(match)
    page.get_by_role("link", name="Count it in my progress").click(timeout=COACH_MS)
    page.get_by_role("radio", name="C", exact=True).check()
    ada.assert_accessible()
    ada.button("Count it in my progress").click()
    expect(page.locator(".habits h3").first).to_have_text(HABIT, timeout=COACH_MS)
    expect(page.locator("#grading")).to_have_count(0)
    page.get_by_role("link", name="See my worst case").first.click()
    expect(page.get_by_text("ordering up alone was best").first).to_be_visible(timeout=COACH_MS)


def test_a_long_history_can_be_read_on_any_screen(start_server, visitor):
    server = start_server()
    ada = visitor(server, locale="nb-NO")  # whose words are the longer
    ada.page.goto("/")
    (cookie,) = (each for each in ada.context.cookies() if each["name"] == "euchre")
    habits = [graded(0.4, "makers-hold-trump", "trump-to-partner") for _ in range(9)]
    habits += [graded(0.3, each) for each in ("guard-the-left", "dealer-passes") * 3]
    deals = [*losing(0.3, 80), *losing(0.12, 100), *habits, *losing(0.04, 145)]
    for table_id in ("a" * 16, "b" * 16):
        add_finished_table(server.database, table_id, digest(cookie["value"]))

    async def store(database):
        await backlog.add_finished(database)
        for form, own in (("four", deals), ("bid", deals[:5])):
            task = await backlog.take(database, asked_for=False)
            outcome = backlog.Outcome(form, write_deals(own))
            await backlog.finish(database, task, outcome, coach_version())

    run(store(server.site.database))
    ada.page.goto("/progress")
    expect(ada.page.locator(".trend circle")).to_have_count(10)
    expect(ada.page.locator(".habits > li")).to_have_count(3)
    for summary in ada.page.locator("#report summary").all():
        summary.click()
    ada.assert_accessible()
    ada.assert_readable("progress")
