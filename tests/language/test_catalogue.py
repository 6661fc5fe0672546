import gettext

import pytest

from euchre.language import ENGLISH, LANGUAGES
from tools import catalogue


def test_every_message_is_translated():
    faults = catalogue.faults()
    assert not faults, "\n".join(["See docs/contributors/translating.md.", *faults])


def test_every_language_has_a_catalogue():
    folders = {folder.name for folder in catalogue.language_folders(catalogue.LANGUAGES)}
    assert folders == set(LANGUAGES) - {ENGLISH.language}


@pytest.fixture
def project(tmp_path):
    """Makes a small project from the text of its files."""

    def make(**files):
        (tmp_path / "nb").mkdir(exist_ok=True)
        for name, text in files.items():
            stem, suffix = name.split("_")
            if suffix == "po":
                stem, text = f"nb/{stem}", catalogue.HEADER.format(language="nb") + text
            (tmp_path / f"{stem}.{suffix}").write_text(text, encoding="utf-8")
        return tmp_path

    return make


def entry(english, norwegian):
    return f'msgid "{english}"\nmsgstr "{norwegian}"\n\n'


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"a_po": ""}, "missing, for a.py:1"),
        ({"a_po": entry("Hi {name}", "")}, "not translated"),
        ({"a_po": "#, fuzzy\n" + entry("Hi {name}", "Hei {name}")}, "fuzzy"),
        ({"a_po": entry("Hi {name}", "Hei {navn}")}, "placeholders differ"),
        ({"a_po": entry("Hi {name}", "Hei {name} {")}, "placeholders differ"),
        ({"b_po": entry("Bye", "Ha det")}, "unused"),
        ({"b_po": entry("Hi {name}", "Hallo {name}")}, "differs from a.po"),
        ({"b_js": "const text = `${_('Bye')}!`;"}, "missing, for b.js:1"),
        ({"b_html": "<p>{{ _('Bye') }}</p>"}, "missing, for b.html:1"),
        ({"b_py": "print(f(self.translator.plural('a', 'b', n)))"}, "missing, for b.py:1"),
    ],
)
def test_each_kind_of_fault_is_found(project, files, fault):
    folder = project(a_py='t("Hi {name}", name=name)', a_po=entry("Hi {name}", "Hei {name}"))
    assert catalogue.faults(folder, folder) == []
    project(**files)
    [found] = catalogue.faults(folder, folder)
    assert fault in found


def test_add_and_prune_keep_the_existing_translations(project):
    folder = project(a_py='N_("Hi"); N_("New")', a_po=entry("Hi", "Hei på") + entry("Old", "Før"))
    area = folder / "nb" / "a.po"
    assert (catalogue.add(area, [folder]), catalogue.prune(area, folder)) == (1, 1)
    assert area.read_text(encoding="utf-8").endswith(entry("Hi", "Hei på") + entry("New", "")[:-1])


def test_areas_compile_into_one_catalogue_that_follows_its_sources(project):
    for word in ("Ha det", "Adjø"):
        folder = project(a_po=entry("Hi", "Hei"), b_po=entry("Bye", word))
        catalogue.compile_stale(folder)
        with (folder / "nb" / catalogue.COMPILED_NAME).open("rb") as file:
            compiled = gettext.GNUTranslations(file)
        assert (compiled.gettext("Hi"), compiled.gettext("Bye")) == ("Hei", word)


def test_a_message_inside_an_f_string_is_found(project):
    root = project(a_py="line = f\"{t('Score')}: {score}\"", a_po="")
    assert catalogue.faults(root, root) == ["nb: missing, for a.py:1: 'Score'"]
