"""`make bench`: prints a table, and exits 1 on a miss. docs/speed.md has the method."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import django

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=int(os.environ.get("SEED", 1)))
parser.add_argument("--runs", type=int, default=40)
parser.add_argument("--only", default="", help="measure only the lines with this in their name")
parser.add_argument("--part", choices=["characters", "campaigns", "outside"], action="append")
options = parser.parse_args()


def run(report):
    from systems import registry
    from tests.benchmarks import outside
    from tests.benchmarks.requests import SPENDS, Bench
    from tests.benchmarks.scenes import Scenes

    scenes, parts = Scenes(options.seed), options.part or ["characters", "campaigns", "outside"]
    bench, games = Bench(scenes, report, options.runs), [registry.game(key) for key in SPENDS]
    report.heading("The floor, and the site")
    bench.time("floor", scenes.floor)
    bench.site()
    if "characters" in parts:
        for game in games:
            report.heading(game.title)
            bench.character(game, "new")
            bench.character(game, "veteran")
        bench.a_year_at_80()
    if "campaigns" in parts:
        for game in games:
            report.heading(f"Campaigns of {game.title}")
            for size in (6, 30, 300):
                bench.campaign(game, size)
        report.heading("Growth")
        bench.growth()
    if "outside" in parts:
        report.heading("A real server, Chromium and the command")
        outside.run(scenes, report, games)


# Beside the checkout, as a temporary folder may be in memory, where a sync costs nothing.
with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
    os.environ.update(
        CHARGEN_DATA_DIR=str(Path(folder).resolve()),
        DJANGO_SETTINGS_MODULE="tests.benchmarks.settings",
    )
    from chargen_site import data_dir

    data_dir.create()
    django.setup()
    from django.db import connection

    from tests.benchmarks.measuring import Report

    report, name = Report(options.only), connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        print(f"{connection.display_name}, seed {options.seed}")
        run(report)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
print(f"\n{len(report.misses)} of {report.count} lines miss their target.")
sys.exit(bool(report.misses))
