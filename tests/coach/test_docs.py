import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["coach", "principles"])
def test_the_examples_in_the_manual_hold(name):
    page = Path(__file__).parents[2] / f"docs/players/{name}.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0
