from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from chargen_site.backups import BackupError, databases
from chargen_site.backups.databases import BACKUP, SITE


def back_up(file: Path) -> int:
    """Write the site as it is at one instant to `file`, and return how many rows that was."""
    if file.exists():
        raise BackupError(f"{file} already exists. Choose a new name for the backup.")
    if not file.parent.is_dir():
        raise BackupError(f"There is no folder {file.parent}.")
    # Written aside and then moved, so that a file with the right name is always whole.
    with TemporaryDirectory(dir=file.parent, prefix=".chargen-") as folder, one_instant():
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        rows = write(draft, site_migrations())
        draft.replace(file)
    return rows


@contextmanager
def one_instant() -> Iterator[None]:
    """Read from one snapshot. `atomic` would take SQLite's write lock and hold up the players."""
    isolation = " ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" + isolation)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def site_migrations() -> MigrationLoader:
    loader = MigrationLoader(connection)
    if not loader.applied_migrations:
        raise BackupError(
            f"There is no site in {connection.settings_dict['NAME']}. "
            "Set CHARGEN_DATA_DIR or DATABASE_URL as they are for `chargen serve`."
        )
    if databases.unknown_migrations(loader):
        raise BackupError("The site was last run by a newer Chargen. Back it up with that one.")
    return loader


def write(file: Path, loader: MigrationLoader) -> int:
    apps = databases.models_as_stored(loader)
    with databases.opened_as(BACKUP, file) as backup:
        with backup.schema_editor() as editor:
            for model in [MigrationRecorder.Migration, *apps.get_models()]:
                editor.create_model(model)  # type: ignore[arg-type]
        with transaction.atomic(BACKUP):
            databases.copy_rows([MigrationRecorder.Migration], SITE, BACKUP)
            return databases.copy_rows(databases.kept_models(apps), SITE, BACKUP)
