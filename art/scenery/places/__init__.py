"""The look of each level."""

from art.scenery.places import bamboo, kiln, peak, reeds, teahouse, village

PLACES = {module.PLACE.name: module.PLACE for module in (village, teahouse, reeds, bamboo, kiln, peak)}
