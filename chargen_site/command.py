"""The `chargen` command: our own subcommands and all of Django's."""

import os
import sys

from django.core.management import execute_from_command_line

from chargen_site import data_dir

# These leave no trace on the machine: no data directory, no secret key.
TRACELESS = {"sheet", "help", "--help", "-h", "version", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")
    subcommand = sys.argv[1] if len(sys.argv) > 1 else "help"
    if subcommand == "runserver":
        os.environ.setdefault("CHARGEN_DEBUG", "on")
    if subcommand not in TRACELESS:
        data_dir.create()
    execute_from_command_line()
