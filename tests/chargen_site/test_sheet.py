import json

import pytest
from pypdf import PdfReader

ADA = {
    "format": 1,
    "system": "west",
    "name": "Ada Quill",
    "choices": {"traits": {"fortitude": 3, "essence": 2}},
    "house_rules": {"points": 125},
    "adjustments": [{"stat": "fortitude", "amount": 1, "reason": "Snake oil"}],
}


@pytest.fixture
def ada(tmp_path):
    (file := tmp_path / "ada.json").write_text(json.dumps(ADA))
    return file


def test_json_is_a_line_for_each_file_and_needs_no_data_directory(install, ada):
    site = install()
    first, second = map(json.loads, site.run("sheet", ada, ada, "--json").splitlines())
    assert first == second
    assert (first["legal"], first["stats"]["concussion_threshold"]) == (True, 16)
    assert first["budgets"] == {"points": {"spent": 15, "total": 125}}
    assert first["problems"] == [
        {"field": "points", "severity": "warning", "message": "110 points are unspent."}
    ]
    assert not site.data_dir.exists()


def test_a_bad_file_is_named_and_the_rest_are_still_printed(install, ada, tmp_path):
    (bad := tmp_path / "bad.json").write_text(
        json.dumps(ADA | {"choices": {"traits": {"essence": 6}}})
    )
    done = install().attempt("sheet", bad, ada, "--pdf", tmp_path / "out.pdf")
    assert done.returncode == 2
    assert (
        "bad.json: choices.traits.essence: Enter a whole number from 1 to 5, not 6." in done.stderr
    )
    assert "Concussion Threshold" in done.stdout
    assert "Ada Quill" in PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
