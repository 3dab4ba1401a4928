"""Hosts one game's relationships, and its players' cloud saves, over HTTP.

`launch` runs the workers, each `listening` with an `app` around a `Host`: the game, its `settings` and its
`storage`. `routes` turns requests into calls on those, and `web` is the page. All state is in the database,
so any number of copies can share one. The rules are `kithway.story`'s, and none is repeated here.
"""
