"""The floor, and what belongs to no one character or campaign."""

import itertools
from functools import partial

from campaigns import seating
from campaigns.players.links import reset_path
from campaigns.players.models import Player, Site
from campaigns.players.owner import owner_path
from tests.benchmarks.bench import PAGE, POLL
from tests.benchmarks.calling import Caller
from tests.benchmarks.scenes import GAMES
from tests.conftest import address

PASSWORD = "a long phrase"


def run(bench):
    scenes, stranger = bench.scenes, Caller()
    bench.report.heading("The floor, and the site")
    bench.time("floor", scenes.floor)
    bench.get("claim_site", stranger, owner_path(), **PAGE)
    Player.objects.filter(pk=scenes.gm.pk).update(is_superuser=True)
    # Before any campaign of 300 crowds the home page.
    campaign = [scenes.party(game, 6) for game in GAMES][-1]
    for page in ("home", "account", "change_password", "new_campaign", "new_character", "import"):
        bench.get(page, scenes.as_player, address(page), **PAGE)
    seen = hash(frozenset(scenes.player.seats.values_list("campaign", "campaign__news")))
    bench.get("home poll", scenes.as_player, f"{address('home_news')}?seen={seen}", **POLL)
    for page in ("site", "account_logout", "looks"):
        bench.get(page, scenes.as_gm, address(page), **PAGE)
    bench.get("export_account", scenes.as_player, address("export_account"))

    Site.objects.update(open_signup=True)
    seating.invite(campaign.seats.get(player=scenes.gm), "player")
    invitation = campaign.invitations.get()
    for page, *args in [
        ("account_login",),
        ("account_signup",),
        ("forgot_password",),
        ("invitation", invitation.token),
    ]:
        bench.get(page, stranger, address(page, *args), **PAGE)
    bench.get("reset_password", stranger, reset_path(scenes.player), **PAGE)
    bench.get("qr_code", scenes.as_gm, address("qr_code", campaign, invitation))
    bench.time("post reset_link", partial(scenes.as_gm, address("reset_link", scenes.player), {}))
    with_a_password(bench)


def with_a_password(bench):
    """Nearly all of this is the password's hash, which is slow on purpose."""
    leaver, numbers = Caller(), itertools.count()

    def sign_up():
        leaver.sign_in(Player.objects.create_user(f"leaver {next(numbers)}", password=PASSWORD))

    delete = partial(leaver, address("delete_account"), {"password": PASSWORD})
    bench.time("post delete_account", delete, sign_up, runs=3)
