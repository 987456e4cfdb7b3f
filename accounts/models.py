import hashlib
import unicodedata
from datetime import timedelta
from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

NAME_LENGTH = 60
SIGN_IN_LINK_LIFE = timedelta(days=7)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def name_key(name: str) -> str:
    """What two names share when they differ only in case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class UserManager(BaseUserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        return self.filter(username_key=name_key(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(AbstractBaseUser):
    username = models.CharField(max_length=NAME_LENGTH, unique=True)
    username_key = models.TextField(unique=True, editable=False)
    is_sample = models.BooleanField(default=False)
    is_administrator = models.BooleanField(default=False, help_text="Made the first account.")
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = name_key(self.username)
        super().save(*args, **kwargs)


class SignInLinkQuerySet(models.QuerySet["SignInLink"]):
    def opened_by(self, token: str) -> Self:
        return self.filter(
            token_hash=SignInLink.hash(token), created_at__gt=timezone.now() - SIGN_IN_LINK_LIFE
        )


class SignInLink(models.Model):
    """A one-use way in. With no user, it makes the server's first account."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="sign_in_links")
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = SignInLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user or 'the first account'}"

    @staticmethod
    def hash(token: str) -> str:
        return hash_token(token)


class ApiToken(models.Model):
    """Lets a program act as its user. Only its hash is kept, and revoking it deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    token_hash = models.CharField(max_length=64, unique=True)
    can_write = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)
    last_seen_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_token_a_name")]

    def __str__(self) -> str:
        return self.name


class Receipt(models.Model):
    """The answer to a write, kept for a day so that a repeat of it is answered and not redone."""

    user = models.ForeignKey(User, models.CASCADE, related_name="receipts", db_index=False)
    key = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=200)
    headers = models.JSONField(default=dict)
    content = models.BinaryField(default=b"")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_receipt_a_write")]
        indexes = [models.Index(fields=["user", "created_at"])]

    def __str__(self) -> str:
        return self.key
