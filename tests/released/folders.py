"""The packaged games as each format was released. They stand for every folder written in it."""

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
COMMITS = {1: "c8df6d9", 2: "54ee4d4"}
"""By game format."""


def released_starter():
    return load_game(HERE / "starter")


def released_lantern():
    return released(1, "lantern")


@cache
def released(format, name):
    """Art is too large to keep twice, so the folder comes from the repository's history."""
    command = ["git", "archive", "--format=zip", "-0", f"{COMMITS[format]}:src/kithway/games/{name}"]
    try:
        archive = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git does not have the commit {COMMITS[format]} here")
    folder = mkdtemp()
    atexit.register(rmtree, folder, ignore_errors=True)
    zipfile.ZipFile(BytesIO(archive)).extractall(folder)
    return load_game(folder)
