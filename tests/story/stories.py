"""Tiny stories, written in YAML in the test that needs them."""

from copy import deepcopy
from textwrap import dedent

import pytest
import yaml

from kithway.relationships import Cast, Relationships
from kithway.story import Script, Story

PEOPLE = {"characters": [{"id": "mei", "name": "Mei"}, {"id": "tao", "name": "Tao"}]}
NO_MILESTONES = (
    "stage_milestones: {acquaintance: [], friend: [], close_friend: [], confidant: [], soulmate: []}"
)


def sections(text):
    return PEOPLE | (yaml.safe_load(dedent(text)) or {})


def relationships(text="", *plugins):
    return Relationships(Cast.load(sections(text)), None, plugins)


def story(text="", **options):
    return Story(Script.load(sections(text)), **options)


def offered(player, who):
    return [event.id for event in player.offers(who)]


def refused(player, error, *call):
    """Make a choice that must be refused and change nothing. Returns the error."""
    before = deepcopy(player.state)
    with pytest.raises(error) as refusal:
        player.choose(*call)
    assert player.state == before
    return refusal.value
