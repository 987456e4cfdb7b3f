import secrets

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.urls import reverse

from accounts.models import NAME_LENGTH, SignInLink, User
from accounts.text import clean_line

LINK_SPENT = "This link has been used, or has expired."


def create_account(*, name: str, password: str | None, is_sample: bool = False) -> User:
    """With no password, only a sign-in link opens the account."""
    user = User(username=clean_line(name, "name", NAME_LENGTH), is_sample=is_sample)
    if password is not None:
        _check_password(password)
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise ValidationError({"name": "Someone here has that name already."}) from None
    return user


def change_password(*, user: User, password: str) -> None:
    _check_password(password)
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        user.sign_in_links.all().delete()


def issue_sign_in_link(*, user: User) -> str:
    return reverse("sign_in_link", args=[_new_token(user)])


@transaction.atomic
def spend_sign_in_link(*, token: str) -> User:
    link = SignInLink.objects.opened_by(token).select_for_update().first()
    if link is None or link.user is None:
        raise ValidationError(LINK_SPENT)
    link.delete()
    return link.user


def has_real_account() -> bool:
    return User.objects.filter(is_sample=False).exists()


def issue_first_account_link() -> str | None:
    """The path that makes the first account, or None once there is one."""
    return None if has_real_account() else reverse("first_account", args=[_new_token(None)])


@transaction.atomic
def create_first_account(*, token: str, name: str, password: str) -> User:
    links = SignInLink.objects.filter(user=None)
    if not links.opened_by(token).select_for_update().first() or has_real_account():
        raise ValidationError(LINK_SPENT)
    links.delete()
    user = create_account(name=name, password=password)
    user.is_administrator = True
    user.save(update_fields=["is_administrator"])
    return user


def _new_token(user: User | None) -> str:
    token = secrets.token_hex(20)
    SignInLink.objects.create(user=user, token_hash=SignInLink.hash(token))
    return token


def _check_password(password: str) -> None:
    try:
        validate_password(password)
    except ValidationError as error:
        raise ValidationError({"password": error.messages}) from None
