"""Schemathesis, with all its checks, against the published document."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.server.harbour import a_save
from tests.server.sites import ADMIN_TOKEN, Visitor, connect, on_a_thread

EXAMPLES = os.environ.get("KITHWAY_TEST_EXAMPLES", "8")

# A schema cannot say that a header must match a revision, that a file has a checksum, that an event has
# so many choices or that two names differ. Only there may a request that fits it be refused as unfit.
CONFIGURATION = """
headers = {{ Authorization = "Bearer {token}" }}
[parameters]
"path.a" = "you"
"path.b" = "mei"

[[operations]]
include-tag = "admin"
headers = {{ Authorization = "Bearer {admin}" }}
parameters = {{ "path.id" = "{account}" }}

[[operations]]
include-operation-id = ["log_out", "delete_account", "register"]
headers = {{ Authorization = "Bearer {leaver}" }}

# A stale write is refused before its body is read.
[[operations]]
include-operation-id = "write_save"
checks.positive_data_acceptance.expected-statuses = ["2xx", "404", "412", "422", "428"]
checks.negative_data_rejection.expected-statuses = ["401", "404", "412", "422", "428"]

[[operations]]
include-operation-id = ["delete_save", "restore_revision", "execute_event", "read_event"]
checks.positive_data_acceptance.expected-statuses = ["2xx", "404", "409", "412", "422", "428"]
"""


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("schemathesis"), reason="no schemathesis: install the dev extra")
def test_schemathesis_finds_no_failure(whole_game, tmp_path):
    database = os.environ.get("KITHWAY_TEST_FUZZED") or f"sqlite:///{tmp_path / 'fuzzed.db'}"
    settings = ServerSettings(
        database=database,
        admin_token=ADMIN_TOKEN,
        preview=True,
        outings=True,
        new_accounts=0,
        failed_logins=0,
    )
    with on_a_thread(Host(whole_game, settings)) as address, connect(address) as http:
        player, leaver = Visitor.guest(http), Visitor.guest(http)
        operations = sum(map(len, http.get("/openapi.json").json()["paths"].values()))
        player.befriend_mei()
        player.put(a_save(whole_game).encode())
        values = {"token": player.token, "leaver": leaver.token, "account": player.read("/api/account")["id"]}
        configuration = CONFIGURATION.format(admin=ADMIN_TOKEN, **values)
        (tmp_path / "schemathesis.toml").write_text(configuration, encoding="utf-8")
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}/openapi.json", "--no-color"]
        options = ["--checks", "all", "--max-examples", EXAMPLES, "--seed", "1"]
        # A busy machine can miss its limits: two of 10 seconds on an answer, and one on drawing examples.
        options += ["--request-timeout", "120", "--max-response-time", "120"]
        options += ["--suppress-health-check", "too_slow"]
        ran = subprocess.run(
            [*command, *options], cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=900
        )
    print(ran.stdout)
    assert ran.returncode == 0 and f"Tested: {operations}" in ran.stdout, ran.stderr
