"""What making a backup and restoring one have in common."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.utils import ConnectionHandler

SITE = DEFAULT_DB_ALIAS
BACKUP = "backup"
# Sessions would sign in whoever holds the file; the others are made anew by `migrate`.
LEFT_OUT = {"sessions", "auth", "contenttypes"}


@contextmanager
def opened_as(alias: str, file: Path) -> Iterator[BaseDatabaseWrapper]:
    """Let the ORM reach an SQLite file under `alias`, in this thread and for now."""
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    with closing(ConnectionHandler({SITE: {}, alias: database})[alias]) as opened:
        site = connections[SITE]
        connections[alias] = opened
        try:
            yield opened
        finally:
            del connections[alias]
            connections[SITE] = site


def unknown_migrations(loader: MigrationLoader) -> list[str]:
    """Migrations that a database has had and this release has never heard of."""
    replaced = {key for squashed in loader.replacements.values() for key in squashed.replaces}
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced
    return sorted(f"{app}.{name}" for app, name in unknown if app in loader.migrated_apps)


def models_as_stored(loader: MigrationLoader) -> Apps:
    """The models as the database has them, which may be behind the code."""
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    return loader.project_state(applied).apps


def kept_models(apps: Apps) -> list[type[Model]]:
    every_table = apps.get_models(include_auto_created=True)
    return [model for model in every_table if model._meta.app_label not in LEFT_OUT]


def copy_rows(models: list[type[Model]], source: str, target: str) -> int:
    """Copy every row as it is. Run it in a transaction, where foreign keys are checked last."""
    copied = 0
    for model in models:
        for row in model._base_manager.using(source).order_by("pk").iterator(chunk_size=100):
            # A raw save, as `loaddata` makes, leaves automatic timestamps alone.
            row.save_base(raw=True, force_insert=True, using=target)
            copied += 1
    return copied
