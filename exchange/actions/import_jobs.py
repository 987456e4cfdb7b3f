"""An upload concerns its sender alone, so these lock its own row and leave the log alone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from campaigns.actions.base import require_player
from campaigns.models import Member
from exchange import tasks
from exchange.import_jobs.uploads import Piece, name_of, store_upload
from exchange.models import ImportJob, JobState

MOST_WAITING = 5
_KEPT_FOR = timedelta(days=1)
_FINISHED = (JobState.DONE, JobState.DISCARDED)


@transaction.atomic
def upload_for_import(*, user: User, member: Member | None, pieces: Sequence[Piece]) -> ImportJob:
    """With no member it will make a new campaign. The sender's oldest uploads make room."""
    if member:
        require_player(member)
    job = ImportJob(user=user, member=member, name=name_of(pieces))
    store_upload(job, pieces)
    _queue(job, JobState.PREVIEWING, {})
    waiting = ImportJob.objects.filter(user=user).exclude(
        state__in=[*_FINISHED, JobState.IMPORTING]
    )
    for old in waiting.select_for_update().order_by("-pk")[MOST_WAITING:]:
        _discard(old)
    return job


@transaction.atomic
def read_upload_as(*, job: ImportJob, format_key: str) -> None:
    job = _locked(job, JobState.READY, JobState.FAILED)
    formats = job.outcome.get("formats", [])
    if format_key not in dict(formats):
        raise ValidationError(f"{job} cannot be read in that way.")
    job.outcome = {"formats": formats}
    _queue(job, JobState.PREVIEWING, {"format": format_key})


@transaction.atomic
def read_as_new_campaign(*, job: ImportJob) -> ImportJob:
    """For a whole campaign that was sent to another's page, so that it need not be sent again."""
    job = _locked(job, JobState.FAILED)
    job.member, job.outcome = None, {}
    _queue(job, JobState.PREVIEWING, {})
    return job


@transaction.atomic
def preview_again(*, job: ImportJob, answers: Mapping[str, Any]) -> None:
    _queue(_locked(job, JobState.READY), JobState.PREVIEWING, answers)


@transaction.atomic
def confirm_import(*, job: ImportJob, answers: Mapping[str, Any]) -> None:
    _queue(_locked(job, JobState.READY), JobState.IMPORTING, answers)


@transaction.atomic
def discard_upload(*, job: ImportJob) -> None:
    """An import that is under way stops, and leaves nothing behind."""
    _discard(_locked(job, *(state for state in JobState if state != JobState.DONE)))


def forget_old_uploads() -> None:
    long_ago = timezone.now() - _KEPT_FOR
    ImportJob.objects.filter(updated_at__lt=long_ago).delete()
    wanted = set(ImportJob.objects.exclude(state__in=_FINISHED).values_list("uid", flat=True))
    with suppress(FileNotFoundError):
        for uid in set(default_storage.listdir(settings.IMPORTS_FOLDER)[1]) - wanted:
            name = f"{settings.IMPORTS_FOLDER}/{uid}"
            # A new one is stored before its row can be seen.
            if default_storage.get_modified_time(name) < long_ago:
                default_storage.delete(name)


def _locked(job: ImportJob, *states: JobState) -> ImportJob:
    job = get_object_or_404(ImportJob.objects.select_for_update(), pk=job.pk)
    if job.state not in states:
        now = job.get_state_display().lower()
        raise ValidationError(f"{job} has moved on since this page was drawn ({now}). Reload it.")
    return job


def _queue(job: ImportJob, state: JobState, answers: Mapping[str, Any]) -> None:
    job.state, job.answers, job.progress, job.error = state, answers, {}, ""
    job.updated_at = timezone.now()
    job.save()
    tasks.work_on_import.defer(job_id=job.pk)


def _discard(job: ImportJob) -> None:
    job.state, job.outcome = JobState.DISCARDED, {}
    job.save()
    transaction.on_commit(partial(default_storage.delete, job.upload_name), robust=True)
