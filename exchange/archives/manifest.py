"""The file that says what a zip is, and where the rest of it lies."""

from typing import Annotated

from pydantic import BaseModel, NonNegativeInt, StringConstraints

FORMAT = "muster-campaign"
VERSION = 1
MANIFEST = "muster-export.json"
UPLOADS = "uploads/"

Uid = Annotated[str, StringConstraints(strict=True, pattern=r"^[a-z0-9]{1,12}$")]
UPLOAD_PATTERN = rf"{UPLOADS}[A-Za-z0-9_]{{1,40}}\.webp"


class Manifest(BaseModel, strict=True):
    """`viewer` is the member who made it. It `is_whole` if they were a GM.

    `rows` counts each part. `lost_uploads` were missing from the server's own storage.
    """

    format: str
    version: int
    name: str
    ruleset: str
    viewer: Uid
    is_whole: bool
    rows: dict[str, NonNegativeInt]
    lost_uploads: list[str] = []


def page_path(part_name: str, number: int) -> str:
    return f"{part_name}/{number:04}.json"
