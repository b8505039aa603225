from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.players.links import reset_path
from campaigns.players.models import Player
from chargen_site.serving.modes import default_port, site_address


class Command(BaseCommand):
    help = "Print a link that sets a new password: the way back in for a locked-out owner."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="A user name (default: the site's owner).")

    def handle(self, *, name: str | None, **options: Any) -> None:
        players = Player.objects.named(name) if name else Player.objects.filter(is_superuser=True)
        if not players:
            raise CommandError(
                f"Nobody here is called {name}."
                if name
                else "This site has no owner yet. `chargen serve` prints the link that makes one."
            )
        for player in players:
            self.stdout.write(f"{player}: {site_address(default_port())}{reset_path(player)}")
