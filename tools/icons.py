"""Draw the home screen's icons from icon.svg, with Chromium: `python tools/icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).parent.parent / "src/euchre/web/static/images"
CLOTH = "#0f4a35"
# Name, size, and how much of it the picture fills. A phone cuts its own shape out of a full icon.
ICONS = (("icon", 192, 1), ("icon", 512, 1), ("icon-full", 180, 0.95), ("icon-full", 512, 0.8))


def main() -> None:
    picture = (IMAGES / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, size, share in ICONS:
            ground = "none" if share == 1 else CLOTH
            style = f"margin: {size * (1 - share) / 2}px; background: {ground}; line-height: 0"
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="{style}">{picture}</body>')
            page.screenshot(path=IMAGES / f"{name}-{size}.png", omit_background=True)


if __name__ == "__main__":
    main()
