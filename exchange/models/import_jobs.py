from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Member
from campaigns.models.base import new_uid


class JobState(models.TextChoices):
    PREVIEWING = "previewing", "Being read"
    READY = "ready", "Waiting for you"
    IMPORTING = "importing", "Being imported"
    DONE = "done", "Imported"
    FAILED = "failed", "Could not be read"
    DISCARDED = "discarded", "Discarded"


class ImportJobQuerySet(models.QuerySet["ImportJob"]):
    def of(self, user: User, member: Member | None) -> Self:
        """An upload is its sender's alone. With no member, those that make a new campaign."""
        return self.filter(user=user, member=member).exclude(state=JobState.DISCARDED)


class ImportJob(models.Model):
    """An upload, on its way through a preview to an import. It is forgotten after a day."""

    uid = models.CharField(max_length=12, default=new_uid, unique=True, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    member = models.ForeignKey(
        Member, models.PROTECT, null=True, related_name="+", help_text="Null for a new campaign."
    )
    name = models.TextField(help_text="Of the file or folder.")
    state = models.CharField(max_length=10, choices=JobState, default=JobState.PREVIEWING)
    answers = models.JSONField(default=dict, help_text="What was chosen in the preview.")
    progress = models.JSONField(default=dict)
    outcome = models.JSONField(default=dict, help_text="Of the last preview, or of the import.")
    error = models.TextField(blank=True)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = ImportJobQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        if self.member:
            return reverse("import_job", args=[self.member.campaign.uid, self.uid])
        return reverse("import_campaign_job", args=[self.uid])

    @property
    def is_working(self) -> bool:
        return self.state in (JobState.PREVIEWING, JobState.IMPORTING)

    @property
    def upload_name(self) -> str:
        return f"{settings.IMPORTS_FOLDER}/{self.uid}"
