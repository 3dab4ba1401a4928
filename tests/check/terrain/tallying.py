"""Runs a random test on more seeds than CI does. The command line gives how many, and the first."""

import sys
import tempfile
from collections import Counter
from pathlib import Path


def tally_seeds(agrees):
    total, first_seed = map(int, sys.argv[1:])
    tally = Counter()
    for seed in range(first_seed, first_seed + total):
        with tempfile.TemporaryDirectory() as scratch:
            try:
                tally[agrees(Path(scratch), seed)] += 1
            except AssertionError as error:
                tally["wrong"] += 1
                print(seed, repr(error), flush=True)
    print(dict(tally))
