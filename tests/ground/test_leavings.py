"""Flights that cross whole rooms are merged, with room to spare."""

from kithway.ground.atlas.leavings import widened
from kithway.ground.atlas.records import Leaving, Momentum
from kithway.ground.envelope.arcs import Kit
from kithway.world.physics.shapes import Rect


def test_going_to_and_fro_between_two_maps_gains_no_height():
    high = 100
    for map_top in (0, 32) * 20:
        flight = Momentum(high - map_top, high - map_top, 0, Kit(136, 1, False))
        leaving = Leaving(1, 0, Rect(0, 0, 1, 1), (flight,))
        high = widened(leaving, leaving, map_top).flights[0].high + map_top
    assert high == 64
