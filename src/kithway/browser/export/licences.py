"""The licences of the software that a web export carries."""

import zipfile
from importlib import metadata
from pathlib import Path

from kithway.authoring.licences import package_licences
from kithway.browser.export.code import LIBRARIES, Files
from kithway.browser.export.fonts import FONT_PACKAGES
from kithway.browser.export.runtime import PYODIDE, PYTHON, WHEELS

_RUNTIME = f"""\
Pyodide {PYODIDE}: Mozilla Public License 2.0, https://www.mozilla.org/MPL/2.0/
  Its files are unchanged, but the standard library is packed anew.
  Its source, and the recipes for the libraries that are built into it, are at
  https://github.com/pyodide/pyodide/tree/{PYODIDE}
Python {PYTHON}, in Pyodide: PSF License, https://docs.python.org/{PYTHON}/license.html
Emscripten, in Pyodide: MIT License, https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def licence_files(runtime: Path) -> Files:
    owners = metadata.packages_distributions()
    names = {"kithway"}.union(*(owners.get(module, ()) for module in (*LIBRARIES, *FONT_PACKAGES, "babel")))
    packages = [*map(metadata.distribution, sorted(names)), *(_in_wheel(runtime / wheel) for wheel in WHEELS)]
    listed, texts = package_licences(packages)
    index = (
        "This game carries the software below. The folders here hold the licences that came with each.\n"
        "The fonts have been cut down to the characters that the game uses.\n\n"
        + _RUNTIME
        + "".join(f"{line}\n" for line in listed)
    )
    return {f"licences/{name}": text for name, text in {**texts, "README.txt": index.encode()}.items()}


def _in_wheel(wheel: Path) -> metadata.Distribution:
    name, version = wheel.name.split("-")[:2]
    return metadata.PathDistribution(zipfile.Path(wheel, f"{name}-{version}.dist-info/"))
