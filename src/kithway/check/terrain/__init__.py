"""Adds the ground to the checker's model of a story, so that a proof covers both.

`kithway.ground` has cut the maps into regions, with passages between them. Some passages are *sure*: they
have been rehearsed on the real physics. The others are merely not ruled out. Take this world:

    town  <-- a door that a key opens -->  mine  -- a drop -->  pit

Once the door is open it stays open, so a hero in the mine can always go back to town and return. It then
makes no difference which of the two they are in. Together they are one *zone*, and the ground only adds a
condition to what can be done in the mine: "the door has been opened". Most games are a single zone.

The pit is a zone of its own. Which zone the hero is in becomes part of the state, and going over the drop
becomes a move like any other. The checker's methods need to know nothing more.

    options       Conditions as lists of alternatives, which can be compared and spread along passages.
    network       The passages with their conditions lowered, and those that dying adds.
    zones         Groups the regions into zones, and says what it takes to get to each region.
    rescues       Finds how to get out of a place by doing only what is harmless.
    stops         The places to which the hero must go for a move.
    placing       Turns those places into a move's conditions.
    model         `GroundedModel`, whose moves have those conditions. Start reading here.
    walking       A position that really walks, by sure passages, to each of its moves.
    blind_spots   What the ground does that the moves leave out.
    pits          Finds the places that only the world map or dying leads out of.
    sights        Says where on which map a finding is, for its words and its picture.

A move that rests on an unsure passage is not `certain`. So a proof never uses it, a finding must hold even
with it, and whatever turns on it is undecided.
"""
