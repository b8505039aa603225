"""The house-rules form. It is live, like the builder, and works on a draft."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from campaigns import house_rules, polls
from campaigns.access import get_gm_seat
from campaigns.drawing import macros
from campaigns.live import readouts, reply
from campaigns.live.edit import Edit
from campaigns.live.page import Page
from campaigns.live.swaps import morph
from campaigns.models import RulesDraft


@require_safe
@never_cache
@ensure_csrf_cookie
def editor(request: HttpRequest, campaign_id: int, step: str) -> HttpResponse:
    seat = get_gm_seat(request, campaign_id)
    draft = house_rules.draft_of(seat.campaign)
    return render(
        request, "rules/editor.html", {"seat": seat, "draft": draft, "page": page_of(draft, step)}
    )


@require_POST
def edit(request: HttpRequest, campaign_id: int, step: str) -> HttpResponse:
    posted = Edit.posted(request.POST)
    try:
        with transaction.atomic():
            draft = house_rules.draft_of(get_gm_seat(request, campaign_id, lock=True).campaign)
            current, before = posted.seen == str(draft.version), page_of(draft, step)
            posted.check_current(draft.version)
            done = posted.apply(before.form, before.values, draft.trail, before.values)
            house_rules.write_draft(draft, done.values, done.trail)
    except ValidationError as error:
        return reply.refusal(error)
    after = page_of(draft, step)
    if not current:
        return _everything(draft, after, done.notice)
    standing = morph(macros("rules/parts.html").standing(draft))
    html = [*readouts.of_step(before, after, done), standing]
    return reply.swaps(html, draft.version, draft.trail, done.notice)


@require_safe
def catch_up(request: HttpRequest, campaign_id: int, step: str) -> HttpResponse:
    if request.GET.get("seen") == polls.get_rules_version(request, campaign_id):
        return reply.no_news()
    draft = house_rules.draft_of(get_gm_seat(request, campaign_id).campaign)
    return _everything(draft, page_of(draft, step))


def page_of(draft: RulesDraft, step: str) -> Page:
    game, rules = draft.campaign.game, draft.house_rules
    if step not in game.house_steps:
        raise Http404
    return Page(
        game.house_form,
        rules,
        rules,
        game.judge_house_rules(rules),
        game.house_steps,
        game.house_steps[step],
    )


def _everything(draft: RulesDraft, page: Page, notice: str = "") -> HttpResponse:
    html = morph(macros("rules/parts.html").editor(draft, page))
    return reply.swaps([html], draft.version, draft.trail, notice)
