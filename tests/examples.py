"""Worked examples: a character file, and what its sheet must show."""

import json
from pathlib import Path

import pytest

from systems import character_file


def examples_beside(test_file):
    """Parametrises a test over the examples.json in its folder."""
    examples = json.loads(Path(test_file).with_name("examples.json").read_text(encoding="utf-8"))
    return pytest.mark.parametrize("example", examples, ids=lambda example: example["title"])


def check_example(example):
    got = character_file.results(character_file.read(example["character"]).sheet)
    expect = example["expect"]
    errors = {p["field"].split(".")[0] for p in got["problems"] if p["severity"] == "error"}
    for part in ("stats", "budgets"):
        wanted = expect.get(part, {})
        assert {key: got[part].get(key) for key in wanted} == wanted
    assert got["legal"] == expect.get("legal", got["legal"])
    assert errors >= set(expect.get("errors_on", ()))
    assert errors.isdisjoint(expect.get("no_errors_on", ()))
