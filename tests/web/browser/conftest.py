import asyncio
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browser.visitors import Visitor, launch

# A browser takes part in each shuffle, so a deal is only repeatable if its part is.
_SEED_SHUFFLES = """(state) => {
    const next = () => (state = (state * 48271) % 2147483647);
    crypto.getRandomValues = (bytes) => (bytes.set(Array.from(bytes, next)), bytes);
}"""


@pytest.fixture(scope="session")
def _shared_browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("Chromium is not installed, so the table is not tested in a browser")
    with sync_playwright() as playwright:
        browser = launch(playwright, program)
        loop = asyncio.get_running_loop()
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(_shared_browser):
    """One browser for the whole run.

    Playwright leaves its event loop marked as running, which would bar other tests from starting
    one. So the mark is there only during a browser test.
    """
    browser, loop = _shared_browser
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture
def visitor(chromium):
    """Makes somebody with a browser profile of their own. Any console error fails the test."""
    made = []

    def make(server, **options):
        made.append(Visitor(chromium, server.url, **options))
        made[-1].context.add_init_script(f"({_SEED_SHUFFLES})({len(made)})")
        return made[-1]

    yield make
    for each in made:
        each.leave()
    assert [problem for each in made for problem in each.problems] == []
