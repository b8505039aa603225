from allauth.account import views as allauth
from django.contrib.auth.decorators import login_not_required
from django.urls import path

from campaigns.players.views import account, entrance, site

urlpatterns = [
    path("sign-in/", entrance.SignIn.as_view(), name="account_login"),
    path("sign-out/", login_not_required(allauth.LogoutView.as_view()), name="account_logout"),
    path("sign-up/", allauth.signup, name="account_signup"),
    path("welcome/<token>/", entrance.claim_site, name="claim_site"),
    path("password/", entrance.forgot_password, name="forgot_password"),
    path("password/<uidb64>/<token>/", entrance.ResetPassword.as_view(), name="reset_password"),
    path("account/", account.account, name="account"),
    path("account/password/", account.change_password, name="change_password"),
    path("site/", site.site, name="site"),
    path("site/people/<id:player_id>/reset/", site.hand_out_reset_link, name="reset_link"),
]
