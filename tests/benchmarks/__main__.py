"""`make bench`: prints a table, and exits 1 on a miss. docs/figures.md has the method."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import django

PARTS = ["characters", "forms", "campaigns", "outside"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=int(os.environ.get("SEED", 1)))
parser.add_argument("--runs", type=int, default=40)
parser.add_argument("--only", default="", help="measure only the lines with this in their name")
parser.add_argument("--part", choices=PARTS, action="append")
options = parser.parse_args()


def run(report):
    from tests.benchmarks import campaigns, characters, forms, outside, site
    from tests.benchmarks.bench import Bench
    from tests.benchmarks.scenes import Scenes

    parts = dict(zip(PARTS, [characters, forms, campaigns, outside], strict=True))
    with outside.real_server(report) as (installation, server):
        bench = Bench(Scenes(options.seed), report, options.runs, installation, server)
        site.run(bench)
        for name in options.part or PARTS:
            parts[name].run(bench)
        bench.sum_up(whole=not (options.part or options.only))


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

    from tests.benchmarks.report import Report

    report, name = Report(options.only), connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        print(f"{connection.display_name}, seed {options.seed}")
        run(report)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
print(f"\n{len(report.misses)} of {report.count} lines miss their target.")
sys.exit(bool(report.misses))
