"""The `chargen` command: our own subcommands and all of Django's."""

import os
import sys
from contextlib import nullcontext
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import OperationalError

from chargen_site import data_dir
from chargen_site.serving import modes
from systems import registry

# These leave no trace on the machine: no data directory, no secret key.
TRACELESS = {"sheet", "help", "--help", "-h", "version", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "chargen_site.settings")
    subcommand, *arguments = sys.argv[1:] or ["help"]
    try:
        run(subcommand, arguments)
    except (CommandError, ImproperlyConfigured, OperationalError, registry.PluginError) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(f"Chargen can't go on: {error}")


def run(subcommand: str, arguments: list[str]) -> None:
    if subcommand == "runserver":
        os.environ.setdefault("CHARGEN_DEBUG", "on")
    with modes.environment(arguments) if subcommand == "serve" else nullcontext():
        if subcommand not in TRACELESS:
            data_dir.create()
        # Ahead of Django, which would trip over a bad setting or a broken game less clearly.
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
        registry.games()
        execute_from_command_line()
