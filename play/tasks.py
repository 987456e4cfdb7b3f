"""Work that the task queue does. Each can be run twice, or at once, without harm.

Every process imports this as it starts, so each task imports its own code only when it runs.
"""

from procrastinate import RetryStrategy
from procrastinate.contrib.django import app


@app.periodic(cron="* * * * *")
@app.task(name="close_overdue_turns")
def close_overdue_turns(timestamp: int) -> None:
    from play.actions import orders

    orders.close_overdue_turns()


@app.periodic(cron="*/5 * * * *")
@app.task(name="send_digests")
def send_digests(timestamp: int) -> None:
    from play.scenes import mail

    mail.send_due_digests()


@app.task(name="ask_to_confirm_address", retry=RetryStrategy(max_attempts=3, exponential_wait=6))
def ask_to_confirm_address(member_id: int) -> None:
    from play.scenes import mail

    mail.ask_to_confirm(member_id)
