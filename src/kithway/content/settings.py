"""The top-level keys of a game that are not lists of entries."""

from pydantic import Field

from kithway.schema import Definition


class Saving(Definition):
    autosave_seconds: float = Field(default=60, ge=1, le=86_400)
    """Of play, between one autosave and the next."""
    slots: int = Field(default=5, ge=1, le=99)
    backups: int = Field(default=3, ge=0, le=99)
    """How many earlier saves of a slot are kept."""
