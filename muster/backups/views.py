from django import forms
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.web import posted, show, signed_in_user
from exchange.downloads import download
from muster.backups.archive import pack_backup


class PasswordForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=1000,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@login_required
def backup(request: HttpRequest) -> HttpResponse:
    """It holds everyone's secrets, so a browser that was left signed in is not enough."""
    user = signed_in_user(request)
    if not user.is_administrator:
        raise PermissionDenied("Only the server’s first account can download a backup.")
    form = PasswordForm(posted(request))
    if form.is_valid():
        password = form.cleaned_data["password"]
        if auth.authenticate(request, username=user.username, password=password):
            return download(request, f"muster-{timezone.now():%Y%m%d-%H%M%S}.zip", pack_backup)
        form.add_error("password", "That is not your password.")
    return show(request, "accounts/backup.html", {"form": form})
