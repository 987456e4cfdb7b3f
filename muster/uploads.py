"""Where uploads are kept: in the data folder, or in the bucket that MUSTER_UPLOADS_URL names."""

from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from muster.errors import SetupError


def upload_storage(url: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "django.core.files.storage.FileSystemStorage"}
    parts = urlsplit(url)
    if parts.scheme != "s3" or not parts.netloc or "@" in parts.netloc:
        raise SetupError("MUSTER_UPLOADS_URL must be like s3://bucket or s3://bucket/folder.")
    if find_spec("storages") is None:
        raise SetupError('An object store needs a package: pip install "django-storages[s3]"')
    options = {"bucket_name": parts.netloc, "location": parts.path.strip("/")}
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}
