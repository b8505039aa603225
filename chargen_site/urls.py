from django.urls import include, path

from chargen_site import errors

urlpatterns = [
    path("", include("campaigns.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many
handler500 = errors.server_error
