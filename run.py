#!/usr/bin/env python3
"""Run Kithway from this checkout, with nothing installed but Python.

python run.py [ARGUMENTS]        the same as `kithway [ARGUMENTS]`
python run.py test [ARGUMENTS]   the tests; arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRA_FOR_COMMAND = {"test": "test", "serve": "server", "export": "export"}


def set_up(step: str, advice: str, *command: object) -> None:
    # Standard output is kept clean for `--json`.
    print(f"Kithway: {step}...", file=sys.stderr, flush=True)
    if subprocess.call([str(part) for part in command], stdout=sys.stderr) != 0:
        sys.exit(f"Kithway: {step} failed. {advice}")


def install(extra: str) -> None:
    """Install into .venv, unless this version of pyproject.toml is already there."""
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    # An environment that uv made, or one whose making was interrupted, has no pip.
    if not any(PYTHON.parent.glob("pip*")) or not PYTHON.exists():
        advice = "On Debian or Ubuntu, install python3-venv."
        set_up("making .venv", advice, sys.executable, "-m", "venv", VENV)
    target = f"{ROOT}[{extra}]" if extra else ROOT
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up("installing", "Check the network, then run this again.", *pip, "--editable", target)
    stamp.write_text(wanted, encoding="ascii")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(f"Kithway needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    install(EXTRA_FOR_COMMAND.get(command, ""))
    if command == "test":
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "kithway", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
