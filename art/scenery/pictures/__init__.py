"""The three full-screen pictures. The engine writes on them, so each keeps its middle calm."""

from art.scenery.pictures.evenings import credits, title
from art.scenery.pictures.world_map import world_map

PICTURES = {"title": title, "world_map": world_map, "credits": credits}
