"""The look of each level."""

from art.scenery.places import bamboo, kiln, peak, reeds, village

PLACES = {module.PLACE.name: module.PLACE for module in (village, reeds, bamboo, kiln, peak)}
