"""Work that the task queue does. Each task imports its own code only when it runs."""

from procrastinate.contrib.django import app


@app.task(name="work_on_import")
def work_on_import(job_id: int) -> None:
    from exchange.import_jobs import working

    working.work_on(job_id)


@app.periodic(cron="*/10 * * * *")
@app.task(name="forget_old_uploads")
def forget_old_uploads(timestamp: int) -> None:
    from exchange.actions import import_jobs

    import_jobs.forget_old_uploads()
