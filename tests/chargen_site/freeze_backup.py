"""Keeps the demo as this release backs it up and exports it: `make frozen-backup`."""

from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.chargen_site.installation import Installation

FROZEN = Path(__file__).parent / "backups"
EXPORT = """
from pathlib import Path
from campaigns.files.exporting import of_campaign
for seat in Seat.objects.filter(role="gm"):
    Path({stem!r} + f"-{{seat.campaign.system}}.zip").write_bytes(of_campaign(seat))
"""

if __name__ == "__main__":
    FROZEN.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        site = Installation(Path(folder))
        site.run("migrate")
        site.run("shell", "-c", "from campaigns.demo import fill_site; fill_site()")
        stem = str(FROZEN / version("chargen-site"))
        print(site.run("backup", f"{stem}.sqlite3"))
        site.run("shell", "-c", EXPORT.format(stem=stem))
