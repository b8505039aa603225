"""The house rules in force, and the preview that comes before any change to them."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import house_rules
from campaigns.access import get_gm_seat, get_seat
from campaigns.files import tables
from campaigns.forms import PartyForm, VersionForm
from campaigns.models import Campaign, Role
from campaigns.replies import attempt, cleaned
from systems.comparison import changed_values


@require_safe
def rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_seat(request, campaign_id)
    campaign, game = seat.campaign, seat.campaign.game
    mine = Campaign.objects.filter(
        system=campaign.system, seats__player=seat.player, seats__role=Role.GM
    )
    context = {
        "seat": seat,
        "lines": list(
            changed_values(game.house_form, game.default_house_rules, campaign.house_rules)
        ),
        "draft": house_rules.draft_of(campaign) if seat.is_gm else None,
        "tables": tables.of_game(game) if seat.is_gm else {},
        "others": mine.exclude(pk=campaign.pk).only("name") if seat.is_gm else [],
    }
    return render(request, "rules/rules.html", context)


def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Posting saves the version that was previewed."""
    if request.method == "POST":
        with attempt(request, "The house rules are saved."):
            seat = get_gm_seat(request, campaign_id, lock=True)
            house_rules.adopt(
                seat.campaign, cleaned(VersionForm(request.POST))["version"], seat.player
            )
            return redirect("apply_rules" if seat.campaign.sheets_behind else "rules", campaign_id)
        return redirect("preview_rules", campaign_id)
    seat = get_gm_seat(request, campaign_id)
    campaign, game = seat.campaign, seat.campaign.game
    draft = house_rules.draft_of(campaign)
    errors = game.judge_house_rules(draft.house_rules).errors
    context = {
        "seat": seat,
        "draft": draft,
        "lines": list(changed_values(game.house_form, campaign.house_rules, draft.house_rules)),
        "errors": errors,
        "impacts": [] if errors else house_rules.preview(campaign, draft.house_rules),
    }
    return render(request, "rules/preview.html", context)


def apply(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        with attempt(request, "Those sheets now follow today's rules."):
            seat = get_gm_seat(request, campaign_id, lock=True)
            form = PartyForm(request.POST).among(
                seat.campaign.characters.values_list("pk", flat=True)
            )
            house_rules.apply(seat.campaign, cleaned(form)["characters"], seat.player)
        return redirect("apply_rules", campaign_id)
    seat = get_gm_seat(request, campaign_id)
    return render(
        request, "rules/apply.html", {"seat": seat, "impacts": house_rules.behind(seat.campaign)}
    )


@require_POST
def copy(request: HttpRequest, campaign_id: int, source_id: int) -> HttpResponse:
    """Copying a campaign's own rules throws its draft away."""
    with attempt(request):
        campaign = get_gm_seat(request, campaign_id, lock=True).campaign
        source = get_gm_seat(request, source_id).campaign
        if source.system != campaign.system:
            raise ValidationError(f"{source} is a campaign of another game.")
        house_rules.propose(campaign, source.house_rules)
    return redirect("rules" if source == campaign else "preview_rules", campaign_id)
