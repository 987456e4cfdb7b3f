from exchange.models.import_jobs import ImportJob, JobState
from exchange.models.origins import Origin

__all__ = ["ImportJob", "JobState", "Origin"]
