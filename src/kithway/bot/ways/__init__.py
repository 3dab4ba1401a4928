"""How the bot finds its way through a level, by the hero's real movement.

`ground` cuts the terrain into stretches that can be walked. `crossings` guesses where one might be left
for another, and `leaps` tries each guess on a stand-in hero with the world's own steering and mover.
`chart` searches for a route, trying only the guesses that it comes to. `walking` follows one.
When there is no route, `obstacles` finds the place where the way ends.
"""
