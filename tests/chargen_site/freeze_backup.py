"""Keeps a backup of the demo as this release makes it: `make frozen-backup`, once per release."""

from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.chargen_site.installation import Installation

FROZEN = Path(__file__).parent / "backups"

if __name__ == "__main__":
    FROZEN.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        site = Installation(Path(folder))
        site.run("migrate")
        site.run("shell", "-c", "from campaigns.demo import fill_site; fill_site()")
        print(site.run("backup", FROZEN / f"{version('chargen-site')}.sqlite3"))
