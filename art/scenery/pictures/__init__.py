"""The three full-screen pictures."""

from art.scenery.places import bamboo, reeds, village

PICTURES = {"title": village.sky, "world_map": reeds.sky, "credits": bamboo.sky}
