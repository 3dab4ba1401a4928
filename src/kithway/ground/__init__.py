"""Where the hero can go, found by trying it on the game's own physics. The bot and the checker both use it.

Within one level, as its ground is at one moment:

- `stretches` cuts the terrain into pieces that can be walked from end to end.
- `crossings` guesses where one stretch might be left for another, and `leaps` says which keys to press.
  A leap may go by way of `aids`: ladders, springs, and platforms that move or crumble.
- `stand_in` tries a leap on a copy of the hero. Nothing is believed until it has been tried.
- `chart` searches for a route, trying only the guesses that it comes to. `stands` finds the places from
  which an object or an exit can be reached, and `obstacles` the place where the way to something ends.
- `air` is where the hero would fit if they could fly, and `keys` has the simplest ways to steer.

Across a whole game, however the story goes:

- `gates` lists the ground that comes and goes, such as doors, each with the condition for either state.
- `envelope` works out everywhere that the hero might get to, which is the upper bound.
- `atlas` has a stand-in try those ways, and joins the levels into regions with passages between them. Each
  passage is sure or only possible, and carries the `premises` that it relies on. The checker reads all of it.
- `bearings` finds the way by the sure passages alone, for the bot.
"""
