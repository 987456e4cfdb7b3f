"""Run by `_conda` in an environment that has py-rattler. Arguments: VERSION PREFIX CACHE."""

import asyncio
import sys
from pathlib import Path

import rattler


async def _install(version: str, prefix: Path, cache: Path) -> None:
    print("  Choosing packages", flush=True)
    packages = await rattler.solve(
        ["conda-forge"],
        [f"postgresql {version}.*"],
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(package.size or 0 for package in packages) / 1e6
    print(f"  Downloading {len(packages)} packages ({megabytes:.0f} MB)", flush=True)
    await rattler.install(packages, prefix, cache_dir=cache / "packages", show_progress=True)


if __name__ == "__main__":
    try:
        asyncio.run(_install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:  # rattler's errors share no base class.
        sys.exit(f"  {error}")
