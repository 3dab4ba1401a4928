"""The two packaged games as Kithway 0.1 released them. They stand for every folder written against it."""

import atexit
import subprocess
import zipfile
from functools import cache
from io import BytesIO
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

import pytest

from kithway.content import load_game

HERE = Path(__file__).parent
RELEASE = "c8df6d9"


def released_starter():
    return load_game(HERE / "starter")


@cache
def released_lantern():
    """Its art is too large to keep twice, so the folder comes from the repository's history."""
    command = ["git", "archive", "--format=zip", "-0", f"{RELEASE}:src/kithway/games/lantern"]
    try:
        archive = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git does not have the commit {RELEASE} here")
    folder = mkdtemp()
    atexit.register(rmtree, folder, ignore_errors=True)
    zipfile.ZipFile(BytesIO(archive)).extractall(folder)
    return load_game(folder)
