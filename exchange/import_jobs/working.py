"""What the task queue does with an upload. Run twice, or twice at once, it imports once."""

import logging
import threading
from functools import partial
from typing import Any, Self

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.storage import default_storage
from django.db import DatabaseError, connection
from django.http import Http404
from django.utils import timezone

from accounts.text import clean_lines, reason_for
from exchange.actions.importing import (
    Imported,
    NeedsOwnCampaign,
    NewCampaign,
    formats_of,
    import_source,
)
from exchange.import_jobs.uploads import open_upload
from exchange.importing import Again, Contents, Picks, Run
from exchange.models import ImportJob, JobState

_PULSE_SECONDS = 0.5
_SERVER_FAULT = "Something went wrong in Muster. Its log has the details."
_logger = logging.getLogger(__name__)


class _Superseded(Exception):
    """The job was discarded, or another worker has finished it."""


def work_on(job_id: int) -> None:
    job = ImportJob.objects.filter(pk=job_id).first()
    if job is None or not job.is_working:
        return
    try:
        with _Pulse(job) as pulse:
            _work(job, pulse)
    except _Superseded:
        pass
    except Exception as error:
        job.outcome["needs_own_campaign"] = isinstance(error, NeedsOwnCampaign)
        # An earlier preview still stands, so other choices can be tried.
        state = JobState.READY if "report" in job.outcome else JobState.FAILED
        _update(job, state=state, error=clean_lines(_explained(error)), outcome=job.outcome)


def _work(job: ImportJob, pulse: "_Pulse") -> None:
    answers = job.answers
    run = Run(Again(answers.get("again", Again.KEEP)), answers.get("chosen", {}), pulse.note)
    target = job.member or NewCampaign(
        job.user, answers.get("name", ""), answers.get("ruleset", "")
    )
    with open_upload(job) as source:
        bring_in = partial(import_source, source, target, run, format_key=answers.get("format", ""))
        if job.state == JobState.PREVIEWING:
            job.outcome["formats"] = [(each.key, each.name) for each in formats_of(source)]
            _finish(job, JobState.READY, run, bring_in(dry_run=True))
            return
        bring_in(before_commit=partial(_finish, job, JobState.DONE, run))
    default_storage.delete(job.upload_name)


def _finish(job: ImportJob, state: JobState, run: Run, imported: Imported) -> None:
    contents, report = imported.contents, run.report
    outcome = job.outcome | {
        "format": imported.format.key,
        "format_name": imported.format.name,
        "title": clean_lines(contents.title),
        "ruleset": contents.ruleset_id if isinstance(contents, Contents) else "",
        "options": [
            {"key": each.key, "label": each.label, "hint": each.hint}
            | ({"choices": list(each.choices)} if isinstance(each, Picks) else {})
            for each in contents.options
        ],
        "is_repeat": bool(job.outcome.get("is_repeat") or +report.kept or +report.updated),
        "report": report.to_json(),
        "titles": report.titles,
        "url": run.url or imported.member.campaign.get_absolute_url(),
    }
    if not _update(job, state=state, outcome=outcome):
        raise _Superseded


def _update(job: ImportJob, **fields: Any) -> bool:
    """Only while it is in the state in which this worker took it up."""
    unchanged = ImportJob.objects.filter(pk=job.pk, state=job.state)
    return bool(unchanged.update(updated_at=timezone.now(), **fields))


def _explained(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return reason_for(error)
    if isinstance(error, PermissionDenied | Http404):
        return str(error) if isinstance(error, PermissionDenied) else "That is not open to you."
    _logger.error("An import failed.", exc_info=error)
    return _SERVER_FAULT


class _Pulse:
    """Saves the progress from a thread, because the import's own transaction would hide it."""

    def __init__(self, job: ImportJob) -> None:
        self._job = job
        self._progress: dict[str, Any] = {"stage": "Opening it"}
        self._is_superseded = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._beat, name="import progress", daemon=True)

    def __enter__(self) -> Self:
        _update(self._job, progress=self._progress)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._thread.join()

    def note(self, stage: str, done: int, total: int) -> None:
        if self._is_superseded:
            raise _Superseded
        self._progress = {"stage": stage, "done": done, "total": total}

    def _beat(self) -> None:
        moved_on = ImportJob.objects.filter(pk=self._job.pk).exclude(state=self._job.state)
        while not self._stopping.wait(_PULSE_SECONDS):
            try:
                if not _update(self._job, progress=self._progress):
                    self._is_superseded = moved_on.exists()
            except DatabaseError as error:
                _logger.warning("The progress of an import was not saved: %s", error)
            finally:
                connection.close()
