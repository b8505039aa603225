from typing import Any

from django.apps import AppConfig
from django.core import checks

from systems import registry


class SiteConfig(AppConfig):
    name = "chargen_site"

    def ready(self) -> None:
        checks.register(check_games, "games")


def check_games(**kwargs: Any) -> list[checks.Error]:
    try:
        registry.games()
    except registry.PluginError as error:
        return [checks.Error(str(error), hint="Mend or uninstall it.", id="chargen.E001")]
    return []
