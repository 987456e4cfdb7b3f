from django.urls import path

from accounts import views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-in/<slug:token>/", views.sign_in_link, name="sign_in_link"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("welcome/<slug:token>/", views.first_account, name="first_account"),
    path("account/", views.account, name="account"),
    path("account/tokens/", views.api_tokens, name="api_tokens"),
    path("account/tokens/revoke/", views.revoke_api_token, name="revoke_api_token"),
]
