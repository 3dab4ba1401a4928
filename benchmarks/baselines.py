"""The libraries that benchmarks compare against, in an environment of their own.

They are not Kithway's dependencies, and their own might clash with ours.
"""

import subprocess
import sys
import venv
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / ".venv-baselines"


def python_with(*requirements: str) -> Path:
    """An interpreter that has these pinned requirements. They are installed the first time."""
    python = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    record = FOLDER / "installed.txt"
    if not (python.exists() and record.exists()):
        venv.create(FOLDER, with_pip=True)
        record.write_text("", encoding="utf-8")
    installed = record.read_text(encoding="utf-8").split()
    if missing := [requirement for requirement in requirements if requirement not in installed]:
        print(f"Installing {', '.join(missing)} into {FOLDER.name}", file=sys.stderr)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *missing], check=True
        )
        record.write_text("\n".join([*installed, *missing]), encoding="utf-8")
    return python
