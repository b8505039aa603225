"""Exports, and imports with their preview."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import house_rules, party_table
from campaigns.access import get_gm_seat, get_seat, signed_in
from campaigns.characters import starting
from campaigns.characters.access import get_as_keeper
from campaigns.files import exporting, importing, reading, spreadsheets, tables, zips
from campaigns.models import Campaign, Upload, new_token
from campaigns.players.limits import rate_limited
from campaigns.replies import attempt, back, download
from systems.fields import Text
from systems.forms import Rows


@require_safe
@rate_limited("export")
def export_character(request: HttpRequest, character_id: int) -> HttpResponseBase:
    access = get_as_keeper(request, character_id)
    return download(exporting.of_character(access), access.character.name, "json")


@require_safe
@rate_limited("export")
def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    seat = get_gm_seat(request, campaign_id)
    return download(exporting.of_campaign(seat), seat.campaign.name, "zip")


@rate_limited("import")
def import_file(request: HttpRequest, campaign_id: int | None = None) -> HttpResponseBase:
    """Posting a file previews it. Posting the preview's token imports it."""
    campaign = get_seat(request, campaign_id).campaign if campaign_id else None
    if request.method == "POST":
        with attempt(request, atomic=False):
            return (_confirm if "token" in request.POST else _preview)(request, campaign)
    return render(request, "files/import.html", {"campaign": campaign, "arrival": None})


def _preview(request: HttpRequest, campaign: Campaign | None) -> HttpResponseBase:
    content = _uploaded(request)
    arrival = _read(content, campaign)
    Upload.drop_abandoned()
    upload, _ = Upload.objects.update_or_create(
        player=signed_in(request), defaults={"content": content, "token": new_token()}
    )
    return render(
        request,
        "files/import.html",
        {"campaign": campaign, "arrival": arrival, "token": upload.token},
    )


def _confirm(request: HttpRequest, campaign: Campaign | None) -> HttpResponseBase:
    player = signed_in(request)
    uploads = Upload.objects.filter(player=player, token=Text().clean(request.POST["token"]))
    gone = ValidationError("That file has been imported, or replaced by another. Choose it again.")
    if not (upload := uploads.first()):
        raise gone
    arrival = _read(bytes(upload.content), campaign)
    with transaction.atomic():
        if not uploads.delete()[0]:
            raise gone
        if isinstance(arrival, reading.CampaignArrival):
            return redirect(importing.campaign(arrival, player))
        character = importing.character(arrival, player)
        if campaign:
            starting.join(character, get_seat(request, campaign.pk, lock=True).campaign, player)
    return redirect(character)


def _read(content: bytes, campaign: Campaign | None) -> reading.Arrival | reading.CampaignArrival:
    if zips.is_zip(content):
        if campaign:
            raise ValidationError("That is a zip. A character's file ends in .json.")
        return reading.campaign(content)
    arrival = reading.character(content)
    if campaign and arrival.draft.game is not campaign.game:
        raise ValidationError(f"That character was built for {arrival.draft.game.title}.")
    return arrival


@require_safe
def export_party(request: HttpRequest, campaign_id: int, extension: str) -> HttpResponseBase:
    seat = get_gm_seat(request, campaign_id)
    table = party_table.of(seat, request.GET.get("by", ""))
    return download(
        spreadsheets.write(table.cells(), extension), f"{seat.campaign} party", extension
    )


@require_safe
def export_table(
    request: HttpRequest, campaign_id: int, key: str, extension: str
) -> HttpResponseBase:
    campaign = get_gm_seat(request, campaign_id).campaign
    table, rows = _table(campaign, key), house_rules.draft_of(campaign).house_rules[key]
    return download(tables.write(table, rows, extension), f"{campaign} {key}", extension)


@require_POST
@rate_limited("import")
def import_table(request: HttpRequest, campaign_id: int, key: str) -> HttpResponseBase:
    campaign = get_gm_seat(request, campaign_id).campaign
    with attempt(request, atomic=False):
        old = house_rules.draft_of(campaign).house_rules
        rows = tables.read(_table(campaign, key), old.get(key, []), _uploaded(request))
        with transaction.atomic():
            campaign = get_gm_seat(request, campaign_id, lock=True).campaign
            house_rules.propose(campaign, house_rules.draft_of(campaign).house_rules | {key: rows})
        return redirect("preview_rules", campaign_id)
    return back(request, campaign)


def _table(campaign: Campaign, key: str) -> Rows:
    if not (table := tables.of_game(campaign.game).get(key)):
        raise Http404
    return table


def _uploaded(request: HttpRequest) -> bytes:
    if not (file := request.FILES.get("file")):
        raise ValidationError("Choose a file first.")
    if not (content := bytes(file.read())):
        raise ValidationError("That file is empty.")
    return content
