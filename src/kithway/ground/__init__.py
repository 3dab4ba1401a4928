"""Where the hero can go, found by trying it on the game's own physics. The bot and the checker both use it.

Within one level, as its ground is at one moment:

- `stretches` cuts the terrain into pieces that can be walked from end to end.
- `crossings` guesses where one stretch might be left for another, and `leaps` says which keys to press.
  A leap may go by way of `aids`: ladders, springs, and platforms that move or crumble.
- `stand_in` tries a leap on a copy of the hero. Nothing is believed until it has been tried.
- `chart` searches for a route, trying only the guesses that it comes to. `stands` finds the places from
  which an object or an exit can be reached, and `obstacles` the place where the way to something ends.

Across a whole game, however the story goes:

- `gates` lists the ground that comes and goes, such as doors, each with the condition for either state.
- `survey` finds the links between a level's stretches, and notes which gates and abilities each relies on.
- `graph` joins the surveys into regions, and passages between them that carry conditions.

The graph is a lower bound: all that it holds has been done by a stand-in, and a cunning player may do more.
"""
