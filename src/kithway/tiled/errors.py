"""The one error this library raises."""

from pathlib import Path

from kithway.errors import KithwayError


class TiledError(KithwayError):
    """A map, or a file it needs, cannot be used. `line` is 0 where the fault has none."""

    def __init__(self, file: Path, line: int, problem: str) -> None:
        super().__init__(file, line, problem)
        self.file = file
        self.line = line
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}" if self.line else f"{self.file}: {self.problem}"
