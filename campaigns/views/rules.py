"""The house rules in force, and the preview that comes before any change to them."""

from functools import partial

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import house_rules, impacts
from campaigns.access import get_gm_seat, get_seat
from campaigns.characters.models.character import CharacterQuerySet
from campaigns.drawing import macros
from campaigns.files import tables
from campaigns.forms import BatchForm, PartyForm, VersionForm
from campaigns.models import Campaign, Role, RulesDraft
from campaigns.replies import attempt, cleaned
from systems.comparison import changed_values


@require_safe
def rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_seat(request, campaign_id)
    house_rules.notice_upgrade(seat)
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
        "behind": _behind(campaign).count() if seat.is_gm else 0,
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
            return redirect(
                "apply_rules" if _behind(seat.campaign).exists() else "rules", campaign_id
            )
        return redirect("preview_rules", campaign_id)
    seat = get_gm_seat(request, campaign_id)
    campaign, game = seat.campaign, seat.campaign.game
    draft = house_rules.draft_of(campaign)
    errors = game.judge_house_rules(draft.house_rules).errors
    lines = list(changed_values(game.house_form, campaign.house_rules, draft.house_rules))
    context = {
        "seat": seat,
        "draft": draft,
        "lines": lines,
        "errors": errors,
        "batch": _previewed(draft) if lines and not errors else None,
    }
    return render(request, "rules/preview.html", context)


@require_safe
def preview_more(request: HttpRequest, campaign_id: int) -> HttpResponse:
    draft = house_rules.draft_of(get_gm_seat(request, campaign_id).campaign)
    return HttpResponse(macros("rules/impacts.html").more(_previewed(draft, **_left_off(request))))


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
    house_rules.notice_upgrade(seat)
    return render(request, "rules/apply.html", {"seat": seat, "batch": _held(seat.campaign)})


@require_safe
def apply_more(request: HttpRequest, campaign_id: int) -> HttpResponse:
    batch = _held(get_gm_seat(request, campaign_id).campaign, **_left_off(request))
    return HttpResponse(macros("rules/impacts.html").more(batch, ticks=True))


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


def _previewed(draft: RulesDraft, **left_off: int) -> impacts.Batch:
    judge = partial(impacts.on_any_sheet, draft.house_rules)
    return impacts.batch(draft.campaign.characters.living(), judge, **left_off)


def _held(campaign: Campaign, **left_off: int) -> impacts.Batch:
    judge = partial(impacts.on_approved_sheet, campaign.house_rules)
    return impacts.batch(_behind(campaign), judge, **left_off)


def _behind(campaign: Campaign) -> CharacterQuerySet:
    return campaign.characters.living().filter(behind=True)


def _left_off(request: HttpRequest) -> dict[str, int]:
    if not (form := BatchForm(request.GET)).is_valid():
        raise BadRequest
    return form.cleaned_data
