"""Backups. A backup is an SQLite database, whichever database the site runs on.

It records the migrations that made it, so a later release opens it by migrating a copy.
"""


class BackupError(Exception):
    """Says, for the person at the terminal, why nothing was done."""
