"""The floor: a bare signed-in request, through our middleware, that reads a row and writes it."""

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.templatetags.static import static
from django.urls import path

from campaigns.players.models import Site
from chargen_site import urls


def floor(request):
    site = Site.objects.get(pk=1)
    site.open_signup = not site.open_signup
    site.save(update_fields=["open_signup"])
    return HttpResponse(f"<b>{site.open_signup}</b>")


def floor_button(request):
    return HttpResponse(
        """<!DOCTYPE html><meta name="htmx-config" content='{"includeIndicatorStyles":false}'>"""
        f"""<script src="{static("django_htmx/htmx-2.min.js")}"></script><div id="totals"></div>"""
        f"""<button hx-post="/floor/" hx-target="#totals" """
        f"""hx-headers='{{"X-CSRFToken": "{get_token(request)}"}}'>Go</button>"""
    )


urlpatterns = [path("floor/", floor), path("floor/button/", floor_button), *urls.urlpatterns]
