import json
from unittest import mock

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from systems import registry


def test_sheet_needs_no_database_and_leaves_no_trace(install, tmp_path):
    file = tmp_path / "character.json"
    file.write_text(json.dumps({"format": 1, "system": "west", "name": "Calamity"}))
    site = install()
    assert "Calamity" in site.attempt("sheet", file).stdout
    assert not site.data_dir.exists()


def test_a_broken_game_is_named_at_start_up_without_a_traceback(install, tmp_path):
    plugin = tmp_path / "plugins" / "wonky-1.0.dist-info"
    plugin.mkdir(parents=True)
    (plugin / "METADATA").write_text("Name: wonky\nVersion: 1.0\n")
    (plugin / "entry_points.txt").write_text("[chargen.systems]\nwonky = wonky.apps:game\n")
    refused = install(PYTHONPATH=str(plugin.parent)).attempt("check")
    assert refused.returncode == 1
    assert "wonky.apps:game" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_a_broken_game_fails_the_system_check():
    with (
        mock.patch.object(registry, "games", side_effect=registry.PluginError("wonky is broken")),
        pytest.raises(SystemCheckError, match="wonky is broken"),
    ):
        call_command("check", tags=["games"])


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("CHARGEN_PUBLIC_URL", "chargen.example"),
        ("CHARGEN_TIME_ZONE", "Middle/Earth"),
        ("DATABASE_URL", "localhost/chargen"),
        ("EMAIL_URL", "mail.example"),
        ("CHARGEN_DATA_DIR", __file__),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(install, variable, value):
    refused = install(**{variable: value}).attempt("check")
    assert refused.returncode == 1
    assert variable in refused.stderr
    assert "Traceback" not in refused.stderr
