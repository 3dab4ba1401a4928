"""The three full-screen pictures."""

from art.scenery.places import PLACES

PICTURES = {"title": PLACES["village"].layers[0].picture}
