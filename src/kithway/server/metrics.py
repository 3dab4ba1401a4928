"""What Prometheus reads. Several workers count into files in one folder, and any of them sums those."""

import os
from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from kithway.story import Happening, StageChanged

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        own = self._registry
        if FOLDER_VARIABLE in os.environ:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
            own = CollectorRegistry()
        self._stage_changes = Counter(
            "relationship_stage_changes", "Promotions of a pair.", ["from_stage", "to_stage"], registry=own
        )
        self._duration = Histogram(
            "relationship_event_duration_seconds",
            "Time to execute and store an event.",
            buckets=BUCKETS,
            registry=own,
        )

    def count_event(self, happenings: Iterable[Happening], seconds: float) -> None:
        self._duration.observe(seconds)
        for happening in happenings:
            if isinstance(happening, StageChanged):
                self._stage_changes.labels(happening.old.name, happening.new.name).inc()

    def report(self) -> bytes:
        return generate_latest(self._registry)
