"""All that the docs point to is there: pages, headings, source files and names."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src/euchre"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = [".ci", "benchmarks", "deploy", "docs", "src", "tests", "tools"]
# Files that the reader makes, or that are part of the reference material.
NOT_OURS = {"mybot.py", "speed.py", "arena/"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    """Each link within the project, as a path and a heading's anchor."""
    for target in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if ":" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture(scope="module")
def paths():
    """Every file and folder of the project; a folder ends in a slash."""
    found = [*ROOT.iterdir(), *(path for top in SOURCE_FOLDERS for path in (ROOT / top).rglob("*"))]
    return [path.as_posix() + "/" * path.is_dir() for path in found]


def is_defined(name):
    """Whether `euchre.a.b` is a module, or a word in the source of the module before it."""
    path = PACKAGE
    for part in name.split(".")[1:]:
        if not (path / part).is_dir() and not (path / f"{part}.py").is_file():
            source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
            return re.search(rf"\b{part}\b", source.read_text("utf-8")) is not None
        path /= part
    return True


@each_page
def test_links_lead_to_a_page_and_a_heading(page):
    broken = [
        f"{os.path.relpath(path, ROOT)}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


@each_page
def test_source_paths_exist(page, paths):
    text = page.read_text("utf-8")
    quoted = re.findall(r"`(\w[\w./-]*(?:/|\.py|\.js|\.css|\.po|/[\w.-]+\.\w+))`", text)
    in_commands = re.findall(r"(?<![\w/])(?:benchmarks|tools|tests|deploy)/[\w./-]*[\w/]", text)
    missing = {
        name
        for name in {*quoted, *in_commands} - NOT_OURS
        if not any(path.endswith((f"/{name}", f"/{name}/")) for path in paths)
    }
    assert missing == set()


@each_page
def test_python_names_exist(page):
    names = set(re.findall(r"(?:`|from |import )(euchre(?:\.\w+)+)", page.read_text("utf-8")))
    assert {name for name in names - {"euchre.mo"} if not is_defined(name)} == set()


def test_every_page_is_linked_to():
    assert set(PAGES[1:]) - {path for page in PAGES for path, _ in links(page)} == set()


def test_pages_that_the_source_names_exist():
    sources = [path for top in SOURCE_FOLDERS for path in (ROOT / top).rglob("*.py")]
    text = "\n".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r"docs/[\w./-]+\.md", text))
    assert {name for name in named if not (ROOT / name).is_file()} == set()


def test_nobody_is_sent_to_a_package_on_pypi_that_is_not_ours():
    files = [*PAGES, *PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.po")]
    advice = re.compile(r"install\W+best.bower")
    assert [path.name for path in files if advice.search(path.read_text("utf-8"))] == []
