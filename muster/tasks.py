"""The queue's own upkeep."""

from procrastinate.contrib.django import app

_FAILURES_KEPT_HOURS = 24 * 14


@app.periodic(cron="*/10 * * * *")
@app.task(name="tend_queue")
async def tend_queue(timestamp: int) -> None:
    """Take up the jobs of a server that was killed, and forget old failures."""
    for job in await app.job_manager.get_stalled_jobs():
        await app.job_manager.retry_job(job)
    await app.job_manager.delete_old_jobs(_FAILURES_KEPT_HOURS, include_failed=True)
