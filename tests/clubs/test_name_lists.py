import pytest

from euchre.clubs.name_lists import read
from euchre.tables.errors import RefusedError

NAMES = ["Åse Berg", "Bob Lee", "Cy O'Neil", "Di Hart-Jones"]
LINES = "\n".join(NAMES)


def rows(pattern, heading=""):
    parts = [name.split() for name in NAMES]
    return heading + "".join(pattern.format(*two, n=n) + "\r\n" for n, two in enumerate(parts, 1))


@pytest.mark.parametrize(
    "saved",
    [
        LINES,
        ", ".join(NAMES),
        "; ".join(NAMES) + ";",
        "\n\n  " + " \r\n\r\n".join(NAMES).replace(" B", "\xa0 B"),
        "\r".join(NAMES),
        "Åse Berg & Bob Lee\nCy O'Neil and Di Hart-Jones",
        "Åse Berg, Bob Lee, Cy O'Neil og Di Hart-Jones",
        *(
            rows(marker + "{} {}")
            for marker in ("{n}. ", "{n})", "#{n} ", "{n}\t", "- ", "• ", "> ")
        ),
        rows("{} {} <ann{n}@example.org>"),
        rows("{n},{} {},ann{n}@example.org,yes"),
        rows('"{} {}"', "Name\r\n"),
        rows("{n};{} {};Oslo", "sep=;\nNr;Navn;Sted\n"),
        rows("{1}\t{0}\t555 010{n}", "Surname\tFirst name\tPhone\n"),
        rows("Reds|{}|{}", "Team|Fornavn|Etternavn\n"),
        rows(",{} {},,", ",,,\n,Player's name,,\n"),
        *(LINES.encode(each) for each in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        LINES.replace("Å", "A\u030a"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(saved):
    listed = read(saved)
    assert listed.names == NAMES
    assert not listed.needs_a_look


@pytest.mark.parametrize(
    ("saved", "left_out"),
    [
        ("Friday Euchre\n\n" + LINES, "Friday Euchre"),
        (rows("{n}. {} {}", "Village hall\n"), "Village hall"),
        (rows("{} {},yes", "Village hall,\n\nName,Paid\n"), "Village hall"),
        (LINES + "\nTotal: 4", "Total: 4"),
        (LINES + "\n555 0101\n5.\n-----", "555 0101"),
    ],
)
def test_a_title_or_a_total_is_left_out_but_never_silently(saved, left_out):
    listed = read(saved)
    assert (listed.names, listed.left_out) == (NAMES, (left_out,))


def test_a_name_that_looks_like_a_title_can_be_insisted_on():
    assert read("Euchre Ed\n" + LINES, keep=["Euchre Ed"]).names == ["Euchre Ed", *NAMES]


def test_numbered_players_are_no_heading():
    assert len(read("Player 1\nPlayer 2\nPlayer 3").names) == 3


def test_two_columns_are_one_name_or_with_fixed_pairs_two():
    assert read(rows("{},{}")).names == NAMES
    assert read(rows("{},{}")).is_guess
    assert read("Ann\nLee, Bob\nCy").is_guess
    assert read("Ann,Bob\nCy,Di\nEd,Flo", pairs=True).lines[1] == ("Cy", "Di")
    assert read("Team,Player 1,Player 2\nAces,Ann,Bob", pairs=True).lines == (("Ann", "Bob"),)


def test_a_team_keeps_its_and():
    teams = ["Rose & Crown", "Dog and Duck"]
    assert read("\n".join(teams), teams=True).names == teams


def test_two_people_with_one_name_are_noticed_and_told_apart():
    listed = read("Ann\nBob\n ann \nAnn")
    assert listed.names == ["Ann", "Bob", "ann (2)", "Ann (3)"]
    assert listed.repeated == ("ann",)
    again = read(str(listed))
    assert (again.names, again.needs_a_look) == (listed.names, False)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"PK\x03\x04 an xlsx file", "Save it as CSV"),
        ("Ann\n" * 3000, "too long for a list"),
        ("x" * 300_000, "too long for a list"),
        ("Ann " * 30, "too long for a name"),
    ],
    ids=["xlsx", "lines", "bytes", "name"],
)
def test_what_is_no_list_is_refused_with_the_cause(saved, cause):
    with pytest.raises(RefusedError, match=cause):
        read(saved)
