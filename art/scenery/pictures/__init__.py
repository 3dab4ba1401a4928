"""The logo and the menus' pictures, which keep their middles calm for words. `story` has those of scenes."""

from art.scenery.pictures.evenings import credits, title
from art.scenery.pictures.logo import logo
from art.scenery.pictures.world_map import world_map

PICTURES = {"title": title, "logo": logo, "world_map": world_map, "credits": credits}
