from io import BytesIO

import openpyxl
import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.files import tables
from systems import registry
from tests.conftest import fresh, only

CYBER = registry.game("cyberfantasy")
RACES, OLD = CYBER.house_form.fields["races"], CYBER.default_house_rules["races"]
EVERY_TABLE = [(game, key) for game in registry.games().values() for key in tables.of_game(game)]
CLEAN = 'Name,Size,Bonuses,Notes\nGnöme,-1,"Ward +2, Speed -1",Small – and sly\n'


def without_ids(rows):
    return [{key: value for key, value in row.items() if key != "id"} for row in rows]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize(("game", "key"), EVERY_TABLE, ids=[key for _, key in EVERY_TABLE])
def test_every_table_comes_back_as_it_went_out(game, key, extension):
    table, rows = game.house_form.fields[key], game.default_house_rules[key]
    assert tables.read(table, rows, tables.write(table, rows, extension)) == rows


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        "Name\tSize\tBonuses\tNotes\r\nGnöme\t-1\tWard +2, Speed -1\tSmall – and sly\r\n".encode(
            "utf-16"
        ),
        "sep=;\nOur races;;;\n\n NAME ;size;Bonuses;Notes;\n;;;\n"
        "Gnöme ;−1;ward +2, speed -1;Small – and sly;\n".encode(),
        'Notes,Bonuses,Size,Name\nSmall – and sly,"+2 Ward; Speed: -1",-1.0,Gnöme'.encode(),
    ],
    ids=range(5),
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    gnome = {
        "name": "Gnöme",
        "size": -1,
        "bonuses": {"ward": 2, "speed": -1},
        "notes": "Small – and sly",
    }
    assert without_ids(tables.read(RACES, OLD, content)) == [gnome]


@pytest.mark.parametrize(("game", "key"), EVERY_TABLE, ids=[key for _, key in EVERY_TABLE])
def test_every_table_survives_being_saved_as_a_plain_windows_csv(game, key):
    table, rows = game.house_form.fields[key], game.default_house_rules[key]
    saved = tables.write(table, rows, "csv").decode("utf-8-sig").encode("cp1252", "replace")
    assert tables.read(table, rows, saved) == rows


def test_a_number_in_scientific_format_is_read_if_it_is_whole():
    assert tables.read(RACES, OLD, b"Name,Size\nTroll,1.2E+01") == [OLD[2] | {"size": 12}]
    with pytest.raises(ValidationError, match="whole number"):
        tables.read(RACES, OLD, b"Name,Size\nTroll,1.25E+01")


def test_a_missing_column_keeps_what_each_row_had_and_an_extra_one_is_passed_over():
    assert tables.read(RACES, OLD, b"Name,Size,Page\nTroll,5,12") == [OLD[2] | {"size": 5}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Name,Size\nOgre,big", 'Row 2: Size is "big". Enter a whole number'),
        (b"Name,Size\nOgre,3\nTotal,3", 'Row 3: "Total" doesn\'t look like an entry'),
        (b"Name,Siez\nOgre,1", "Did you mean “size”?"),
        (b"Name,Size\nOgre,1,spare", 'Row 2: "spare" stands under no heading'),
        (b"Ogre,1", "No line has the headings"),
        (b"Name,Size\n", "no rows"),
        (b"\xd0\xcf\x11\xe0\0\0\0\0", "isn't CSV or xlsx"),
    ],
    ids=range(7),
)
def test_a_bad_table_names_the_row_and_cause(content, cause):
    with pytest.raises(ValidationError) as refusal:
        tables.read(RACES, OLD, content)
    assert cause in refusal.value.messages[0]


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "'=quoted"])
def test_no_cell_can_be_run_and_each_comes_back_as_typed(name):
    rows = [OLD[0] | {"name": name}]
    as_csv, as_xlsx = (tables.write(RACES, rows, extension) for extension in ("csv", "xlsx"))
    assert as_csv.splitlines()[1].startswith(b"'")
    assert openpyxl.load_workbook(BytesIO(as_xlsx)).active["A2"].data_type == "s"
    assert tables.read(RACES, rows, as_csv) == tables.read(RACES, rows, as_xlsx) == rows


@only("cyberfantasy")
def test_a_table_that_is_brought_in_is_previewed_before_it_binds_anyone(table):
    table.finished(name="Brick", race="Troll")
    table.gm.do(
        "import_table", table.campaign, "races", file=SimpleUploadedFile("r.csv", CLEAN.encode())
    )
    assert "“Troll” is not a race" in table.gm.read("preview_rules", table.campaign)
    assert fresh(table.campaign).changed_rules == {}


def test_the_party_table_goes_out_with_numbers_as_numbers(table):
    table.blank(name="=Ada")
    book = openpyxl.load_workbook(
        BytesIO(table.gm.get("export_party", table.campaign, "xlsx").getvalue())
    )
    assert list(book.active.values)[1] == ("=Ada", "Draft", 8, 8, 5, 5, 1, "4 m")
    assert b"'=Ada,Draft,8" in table.gm.get("export_party", table.campaign, "csv").getvalue()
