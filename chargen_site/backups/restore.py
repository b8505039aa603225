import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from campaigns.players.models import Player, Site
from chargen_site.backups import BackupError, databases
from chargen_site.backups.databases import BACKUP, SITE


def restore(file: Path) -> int:
    """Fill an empty site from the backup in `file`, and return how many rows that was."""
    if not file.is_file():
        raise BackupError(f"There is no file {file}.")
    refuse_a_site_with_data()
    with TemporaryDirectory(prefix="chargen-") as folder:
        copy = Path(shutil.copyfile(file, Path(folder) / "backup"))
        bring_up_to_date(copy, file.name)
        call_command("migrate", verbosity=0, skip_checks=True)
        with databases.opened_as(BACKUP, copy):
            return fill_site()


def refuse_a_site_with_data() -> None:
    # Everything in a site belongs to somebody, so a site without accounts is empty.
    if Player._meta.db_table in connection.introspection.table_names() and Player.objects.exists():
        raise BackupError(
            f"The site in {connection.settings_dict['NAME']} already has accounts. Restore into "
            "an empty one: point CHARGEN_DATA_DIR at a new folder, or DATABASE_URL at a new "
            "database."
        )


def bring_up_to_date(copy: Path, name: str) -> None:
    # The copy stands in as the default database, which is the one that data migrations edit.
    with databases.opened_as(SITE, copy) as backup:
        if not is_whole(backup):
            raise BackupError(f"{name} is not a Chargen backup, or it is cut off or damaged.")
        executor = MigrationExecutor(backup)
        if databases.unknown_migrations(executor.loader):
            raise BackupError(f"{name} was made by a newer Chargen. Upgrade this one first.")
        executor.migrate(executor.loader.graph.leaf_nodes())


def is_whole(backup: BaseDatabaseWrapper) -> bool:
    try:
        with backup.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            intact = cursor.fetchone() == ("ok",)
        return intact and Player._meta.db_table in backup.introspection.table_names()
    except DatabaseError:
        return False


def fill_site() -> int:
    models = databases.kept_models(databases.models_as_stored(MigrationLoader(connection)))
    with transaction.atomic(), connection.cursor() as cursor:
        refuse_a_site_with_data()
        Site.objects.all().delete()
        rows = databases.copy_rows(models, BACKUP, SITE)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows
