"""Whether a page can be read with large text: no overlap, nothing cut off, everything in reach.

Scrolling up and down is allowed. An open dialog is measured in place of the page. Text that ends
in an ellipsis counts as shortened on purpose, and what is `inert` as put aside. With
EUCHRE_SCREENSHOTS set to a folder, a picture of each screen is kept there.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

_MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8")
_SET_TEXT_SIZE = """(size) => {
    const { dataset } = document.documentElement, before = dataset.textSize;
    dataset.textSize = size;
    return before;
}"""


class Screen(NamedTuple):
    width: int
    height: int
    text_size: int = 100


# Zooming in gives a page fewer pixels: these are a 360x640 and an 844x340 window.
LARGE_TEXT = {
    "upright, text 200%": Screen(360, 640, 200),
    "upright, zoom 130%": Screen(277, 492),
    "upright, zoom 150%": Screen(240, 427),
    "upright, zoom 200%": Screen(180, 320),
    "sideways, text 200%": Screen(844, 340, 200),
    "sideways, zoom 130%": Screen(649, 262),
    "sideways, zoom 150%": Screen(563, 227),
    "sideways, zoom 200%": Screen(422, 170),
}
ORDINARY = {
    "phone": Screen(360, 640),
    "phone sideways": Screen(640, 360),
    "tablet": Screen(768, 1024),
    "desktop": Screen(1280, 800),
}
EVERY_SCREEN = ORDINARY | LARGE_TEXT | {"desktop, text 200%": Screen(1280, 800, 200)}


def layout_faults(page, screens=EVERY_SCREEN, within="body", name=""):
    """What is wrong on each screen that has a fault. The page is left as it was found."""
    window, text_size = page.viewport_size, page.evaluate(_SET_TEXT_SIZE, "100")
    faults = {}
    for title, screen in screens.items():
        page.set_viewport_size({"width": screen.width, "height": screen.height})
        page.evaluate(_SET_TEXT_SIZE, str(screen.text_size))
        if found := page.evaluate(_MEASURE, within):
            faults[title] = found
        if folder := os.environ.get("EUCHRE_SCREENSHOTS"):
            file = re.sub(r"\W+", "-", f"{name or page.title()} {title}").strip("-")
            page.screenshot(path=Path(folder, f"{file}.png"), full_page=True)
    page.set_viewport_size(window)
    page.evaluate(_SET_TEXT_SIZE, text_size or "100")
    return faults


def assert_readable(page, screens=EVERY_SCREEN, within="body", name=""):
    faults = layout_faults(page, screens, within, name)
    report = [f"{title}: {fault}" for title, found in faults.items() for fault in found]
    assert not report, "\n".join([name, *report])
