"""What an open campaign page has to know to be current, each in one statement that checks the seat.

Every open tab asks every two seconds, and the ORM is slower to build these than to run them.
"""

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404, HttpRequest

from campaigns.access import GM_ONLY
from campaigns.models import Role


def get_news(request: HttpRequest, campaign_id: int) -> str:
    return _ask(request, campaign_id, "news")


def get_table_version(request: HttpRequest, campaign_id: int) -> str:
    """A move isn't announced. The last few are summed, as two may commit out of order."""
    moves = "SELECT id FROM characters_playentry WHERE campaign_id = campaign.id ORDER BY id DESC"
    stamp = f"news || '-' || (SELECT COALESCE(SUM(id), 0) FROM ({moves} LIMIT 30) AS moves)"
    return _ask(request, campaign_id, stamp, gm=True)


def get_rules_version(request: HttpRequest, campaign_id: int) -> str:
    draft = "SELECT version FROM campaigns_rulesdraft WHERE campaign_id = campaign.id"
    return _ask(request, campaign_id, f"COALESCE(({draft}), 1)", gm=True)


def _ask(request: HttpRequest, campaign_id: int, stamp: str, *, gm: bool = False) -> str:
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT role, {stamp} FROM campaigns_campaign AS campaign"
            " JOIN campaigns_seat AS seat ON seat.campaign_id = campaign.id"
            " WHERE campaign.id = %s AND seat.player_id = %s",
            [campaign_id, request.user.pk],
        )
        if not (found := cursor.fetchone()):
            raise Http404
    if gm and found[0] != Role.GM:
        raise PermissionDenied(GM_ONLY)
    return str(found[1])
