import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
LANTERN = ROOT / "docs/lantern"


def test_the_game_is_at_most_150_lines():
    assert sum(len(file.read_text().splitlines()) for file in LANTERN.glob("lantern/*.py")) <= 150


def test_once_installed_it_works_with_no_edit_to_chargen(tmp_path):
    [wheel] = WheelBuilder(str(LANTERN)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(installed := tmp_path / "site-packages")
    # On a database of its own.
    env = {k: v for k, v in os.environ.items() if not k.startswith(("DATABASE_URL", "PYTEST_"))}
    tests = [LANTERN / "test_lantern.py", Path(__file__).with_name("with_lantern.py")]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests],
        cwd=ROOT,
        env=env | {"PYTHONPATH": str(installed)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
