import subprocess
import sys

import pytest

LIBRARIES = {"scenes", "collection", "relationships", "tiled", "yarn"}
SMALL_MODULES = {
    "assets",
    "logic",
    "errors",
    "expressions",
    "findings",
    "jobs",
    "language",
    "locales",
    "schema",
    "stages",
}


@pytest.mark.parametrize("library", sorted(LIBRARIES))
def test_a_library_loads_neither_pygame_nor_any_other_package(library):
    program = f"import sys, kithway.{library}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8").split()
    assert "pygame" not in loaded
    assert {name.split(".")[1] for name in loaded if name.startswith("kithway.")} - SMALL_MODULES == {library}
