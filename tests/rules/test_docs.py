import doctest
import importlib
import re
from pathlib import Path

import pytest

import euchre
from euchre.rules import FORMS, PRESETS
from euchre.rules.options import ALL_OPTIONS

DOCS = Path(__file__).resolve().parents[2] / "docs"


@pytest.mark.parametrize("page", ["programmers/library.md", "contributors/translating.md"])
def test_the_examples_run(page):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", ["players/rules.md", "players/rules.nb.md"])
def test_the_guide_has_a_row_for_each_form_house_rule_and_preset(page):
    lines = (DOCS / page).read_text(encoding="utf-8").splitlines()
    first_cells = " ".join(line.split("|")[1] for line in lines if line.startswith("|"))
    assert [
        name for name in (*FORMS, *ALL_OPTIONS, *PRESETS) if f"`{name}`" not in first_cells
    ] == []


@pytest.mark.parametrize("package", ["euchre", "euchre.rules", "euchre.language", "euchre.bots"])
def test_the_table_of_public_names_is_exact(package):
    lines = (DOCS / "programmers/library.md").read_text(encoding="utf-8").splitlines()
    (row,) = (line for line in lines if line.startswith(f"| `{package}` |"))
    listed = set(re.findall(r"`(\w+)`", row.split("|")[2]))
    if package == "euchre.rules":
        listed = (listed | set(euchre.__all__)) - {"EuchreError"}
    assert listed == set(importlib.import_module(package).__all__)
