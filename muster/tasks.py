"""The server's own upkeep."""

from django.conf import settings
from procrastinate.contrib.django import app

from accounts.receipts import forget_old_receipts
from muster.backups.keeping import keep_daily_backup

_FAILURES_KEPT_HOURS = 24 * 14


@app.periodic(cron="*/10 * * * *")
@app.task(name="tend_queue")
async def tend_queue(timestamp: int) -> None:
    """Take up the jobs of a server that was killed, and forget old failures."""
    for job in await app.job_manager.get_stalled_jobs():
        await app.job_manager.retry_job(job)
    await app.job_manager.delete_old_jobs(_FAILURES_KEPT_HOURS, include_failed=True)


@app.periodic(cron="*/10 * * * *")
@app.task(name="back_up_daily")
def back_up_daily(timestamp: int) -> None:
    """Looked at often, because a laptop's Muster may run only on game nights."""
    if settings.HAS_PRIVATE_DATABASE:
        keep_daily_backup()


@app.periodic(cron="*/10 * * * *")
@app.task(name="forget_receipts")
def forget_receipts(timestamp: int) -> None:
    forget_old_receipts()
