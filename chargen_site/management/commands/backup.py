from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from chargen_site.backups import BackupError
from chargen_site.backups.backup import back_up


class Command(BaseCommand):
    help = "Copy the whole site, portraits included, to one file. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="The file to create.")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            rows = back_up(file)
        except (BackupError, DatabaseError, OSError) as error:
            raise CommandError(f"No backup was made. {error}") from error
        self.stdout.write(f"Backed up {rows:,} records to {file}")
