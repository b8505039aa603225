from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection
from django.utils.module_loading import import_string

from campaigns.models import Upload
from campaigns.players.owner import owner_path
from chargen_site.serving import modes, server, upgrade


class Command(BaseCommand):
    help = "Bring the database up to date and run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        modes.add_arguments(parser)

    def handle(self, *, host: str, port: int, lan: bool, demo: bool, **options: Any) -> None:
        host = modes.EVERY_INTERFACE if lan else host
        server.check_port(host, port)
        if copy := upgrade.migrate():
            self.stdout.write(f"Upgraded the database. The old one is kept as {copy}")
        upgrade.collect_static()
        call_command("clearsessions")
        Upload.drop_abandoned()

        address = modes.site_address(port)
        if demo:
            self.fill_demo()
        else:
            self.introduce_site(address)
        if lan:
            self.stdout.write("Anyone on this network can reach the site, without encryption.")
        self.stdout.write(self.style.SUCCESS(f"Chargen is at {address}/ (Ctrl+C stops it)"))
        self.stdout.flush()

        connection.close()
        server.run(host, port, options["workers"])

    def introduce_site(self, address: str) -> None:
        database = connection.settings_dict["NAME"]
        self.stdout.write(f"Data is kept in {database} ({connection.display_name}).")
        if path := owner_path():
            self.stdout.write("\nOpen this link to create the owner's account. It works once:")
            self.stdout.write(f"\n    {address}{path}\n\n")

    def fill_demo(self) -> None:
        self.stdout.write("This is a demo: everything is thrown away when it stops. Sign in as\n\n")
        for role, username, password in import_string("campaigns.demo.fill_site")():
            self.stdout.write(f"    {role:<8} user name: {username:<12} password: {password}")
        self.stdout.write("\n")
