"""Who runs Postgres's programs: we do, unless we are root, whom Postgres refuses."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from muster.data_folder import IS_ROOT
from muster.errors import SetupError

if sys.platform != "win32":
    import pwd


@dataclass(frozen=True)
class Account:
    """A user to act as. With no ids, it is the current one."""

    uid: int | None = None
    gid: int | None = None

    @classmethod
    def choose(cls, cluster: Path | None = None) -> Self:
        """Under root: whoever already owns `cluster`, or else an unprivileged user."""
        if not IS_ROOT:
            return cls()
        if cluster and cluster.exists() and (status := cluster.stat()).st_uid != 0:
            return cls(status.st_uid, status.st_gid)
        for name in ("postgres", "nobody"):
            try:
                user = pwd.getpwnam(name)
            except KeyError:
                continue
            return cls(user.pw_uid, user.pw_gid)
        raise SetupError(
            "Postgres refuses to run as root, and this machine has no user called postgres or "
            "nobody to run it. Run Muster as an ordinary user, or set DATABASE_URL."
        )

    def take_over(self, folder: Path) -> None:
        if self.uid is None or self.gid is None or folder.stat().st_uid == self.uid:
            return
        for path in [*folder.rglob("*"), folder]:
            os.chown(path, self.uid, self.gid, follow_symlinks=False)

    def can_enter(self, folder: Path) -> bool:
        return self.uid is None or self.run(["test", "-x", folder]).returncode == 0

    def run(
        self,
        command: Sequence[str | Path],
        *,
        variables: Mapping[str, str] | None = None,
        descriptors: Sequence[int] = (),
        output: IO[str] | int = subprocess.PIPE,
    ) -> subprocess.CompletedProcess[str]:
        # The user's own PG… and locale variables are meant for other servers.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        return subprocess.run(
            command,
            user=self.uid,
            group=self.gid,
            extra_groups=None if self.uid is None else [],
            cwd=Path.cwd().anchor,
            env={**inherited, "LC_ALL": "C", **(variables or {})},
            pass_fds=descriptors,
            start_new_session=True,  # Ctrl-C is for Muster, which then stops things in order.
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
