"""Runs `kithway check` beside the running game. It gets a process of its own, so the game keeps its pace."""

import json
import subprocess
import sys
from tempfile import TemporaryFile
from typing import Literal, NamedTuple

from kithway.content import Game
from kithway.findings import Place


class FirstFinding(NamedTuple):
    kind: Literal["error", "warning", "undecided", "failed", "proved"]
    text: str = ""


class BackgroundCheck:
    def __init__(self, game: Game) -> None:
        # A file, because a long report would fill a pipe that nobody is reading yet.
        self._report = TemporaryFile()  # noqa: SIM115
        # With -P, a game's own modules in the current folder cannot stand in for the standard library's.
        command = [sys.executable, "-P", "-m", "kithway", "check", "--json", "--profile", game.profile]
        self._process = subprocess.Popen(
            [*command, game.folder.resolve()],
            stdin=subprocess.DEVNULL,
            stdout=self._report,
            stderr=subprocess.DEVNULL,
        )

    def result(self) -> FirstFinding | None:
        """What most needs the author's attention. None while the check is still running."""
        if self._process.poll() is None:
            return None
        self._report.seek(0)
        try:
            report = json.load(self._report)
        except ValueError:
            return FirstFinding("failed")
        causes = [finding for finding in report["findings"] if "because" not in finding]
        first = min(causes, key=lambda finding: finding["severity"] != "error", default=None)
        if report["verdict"] == "unknown":
            return FirstFinding("undecided", report["undecided"][0])
        if first is None:
            return FirstFinding("proved")
        return FirstFinding(first["severity"], f"{Place(first['file'], first['line'])}: {first['message']}")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._report.close()
