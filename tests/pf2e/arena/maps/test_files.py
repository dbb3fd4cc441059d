"""Maps that users write."""

import pytest

from battlearena.core.errors import InputError
from battlearena.pf2e.arena.maps import map_called, offered_maps, parse_map, read_map, shipped_maps
from battlearena.pf2e.arena.maps.survey import survey

ROWS = ("AAAA..#..BBBB", "AAAA.....BBBB", "AAAA..:..BBBB", "AAAA..1..BBBB")
GRID = "\n".join(ROWS)
YARD = f"# The Yard\nClimb DC 20\n\n{GRID}\n"


def warnings(*rows):
    return survey(parse_map("\n".join(rows))).warnings


@pytest.mark.parametrize(
    "text",
    [
        YARD,
        "\ufeff" + YARD.replace("\n", " \r\n"),
        YARD.replace("AAAA", "aaaa").replace("Climb DC 20", "climb_dc = 20"),
        YARD.replace("...", "\u2026"),
        YARD.replace(GRID, "\n\n".join("  " + " ".join(row) for row in ROWS)),
        YARD.replace(GRID, "\n".join(map("\t".join, ROWS))),
        YARD.replace("Climb", "# Mind the rubble.\nClimb") + "# That is all.",
    ],
)
def test_a_map_reads_the_same_however_it_is_typed(text):
    yard = parse_map(text)
    assert (yard.name, yard.climb_dc, yard.rows) == ("The Yard", 20, ROWS)


def test_a_spaced_row_of_walls_is_no_comment():
    assert parse_map(f"{'# ' * 12}G\n{GRID}").rows[0] == "#" * 12 + "G"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": it has no rows"),
        (YARD.replace(":", "x"), ", line 6, column 7: 'x' is no mark"),
        (YARD.replace(":", "::"), ", line 6, column 14: this row has 14 squares, and others have 13"),
        (YARD.replace("#..B", " ..B"), ", line 4, column 13: this row has 12 squares"),
        (YARD.replace("20", "hard"), ", line 2: a Climb DC is from 1 to 60, not 'hard'"),
        (YARD.replace("The Yard", "Yard" * 16), ", line 1: a map's name is at most 60"),
        (YARD.replace("BBBB", "...."), ": it has no zone B"),
        (YARD.replace(":", "D"), ": it has no zone C"),
        (YARD.replace(":", "K"), ", line 6, column 7: the crown is one block of 2 by 2"),
        ("AAAA.BBBBK\nKAAA.BBBBK\nKAAA.BBBB.", ", line 1, column 10: the crown"),
        ("AB" + "." * 29, ", line 1, column 31: a row has at most 30 squares, not 31"),
        ("AB\n" * 31, ", line 31: a map has at most 30 rows, not 31"),
        ("\n".join(ROWS[:3]), ": a Gargantuan creature could stand nowhere"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(InputError) as refusal:
        parse_map(text, "yard.txt")
    assert str(refusal.value).startswith(f"yard.txt{message}")


def test_the_hosts_maps_are_offered_and_a_broken_one_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("ARENA_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()
    for name, text in {"back-yard": GRID, "colosseum": YARD, "broken": "A?"}.items():
        (tmp_path / "maps" / f"{name}.txt").write_text(text)
    assert list(offered_maps()) == [*shipped_maps(), "back-yard", "own-colosseum"]
    names = [map_called(name).name for name in ("Back Yard", "colosseum", "own-colosseum")]
    assert names == ["back-yard", "Colosseum", "The Yard"]
    with pytest.raises(InputError, match=r"broken\.txt, line 1, column 2"):
        map_called("broken")


def test_only_read_map_opens_a_path(tmp_path):
    (path := tmp_path / "yard.txt").write_text(YARD)
    assert read_map(str(path)).rows == ROWS
    with pytest.raises(InputError, match="No map is called"):
        map_called(str(path))
    with pytest.raises(InputError, match="Did you mean colosseum"):
        read_map("coliseum")
    with pytest.raises(InputError, match="Cannot read"):
        read_map(tmp_path / "missing.txt")


def test_the_survey_warns_of_an_unfair_map():
    assert warnings(*["AAAA.:.BBBB"] * 4) == []
    assert warnings(*["AAAA:..BBBB"] * 4) == ["It is not symmetric for two teams."]
    assert warnings(*["AAAACCCCDDDDBBBB"] * 4) == ["It is not symmetric for four teams."]


def test_the_survey_warns_of_a_cramped_zone():
    assert warnings(*["AAA..BBB"] * 4)[0] == "Zone A holds 12 of the 13 creatures that a team can have."
    assert warnings(*["AAA..BBB"] * 5)[0] == "Zone A has no room for a Gargantuan creature."


def test_the_survey_warns_of_a_way_that_is_blocked():
    assert warnings("AAAA.#.BBBB", *["AAAA...BBBB"] * 2, "AAAA.#.BBBB") == [
        "A Huge creature cannot walk from zone A to zone B."
    ]
    assert warnings(*["AAAA..BBBB"] * 4, *["....KK...."] * 2) == [
        "A Medium creature cannot walk from zone A to the crown."
    ]
