"""What `chargen serve` brings up to date before it listens."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from chargen_site.backups.databases import unknown_migrations

MIGRATION_LOCK = 0x63686172


def migrate() -> Path | None:
    """Apply any new migrations. On SQLite, first keep a copy of the database, and return it."""
    with one_server_at_a_time():
        executor = MigrationExecutor(connection)
        if unknown := unknown_migrations(executor.loader):
            raise CommandError(
                f"The database was last used by a newer Chargen (it has {unknown[0]}). "
                "Install that release, or restore a backup made by this one."
            )
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return None
        worth_keeping = connection.vendor == "sqlite" and executor.loader.applied_migrations
        copy = keep_copy() if worth_keeping else None
        call_command("migrate", verbosity=0, skip_checks=True)
        return copy


@contextmanager
def one_server_at_a_time() -> Iterator[None]:
    """App servers that share a PostgreSQL database may all start at once."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def keep_copy() -> Path:
    copy = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])
    return copy


def collect_static() -> None:
    """Hash and compress the static files, unless they are as they were at the last start."""
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    fingerprint = static_fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(fingerprint)


def static_fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in finder.list([]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
