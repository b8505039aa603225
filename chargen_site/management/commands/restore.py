from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from chargen_site.backups import BackupError
from chargen_site.backups.restore import restore


class Command(BaseCommand):
    help = "Fill an empty site, on SQLite or PostgreSQL, from a file made by `chargen backup`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="The backup to read.")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            rows = restore(file)
        except (BackupError, DatabaseError, OSError) as error:
            raise CommandError(f"Nothing was restored. {error}") from error
        self.stdout.write(f"Restored {rows:,} records. Everyone signs in again as before.")
