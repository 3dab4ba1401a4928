"""The scenes, and the menus over them. They change the playthrough only by `tick` and `act`.

A `Screen` (in `screen`) is a scene that can be drawn, and `catalogue` registers each by its id. A `Menu`
(in `menu`) lies over a screen and holds it still. It lays out widgets, and is laid out again whenever
something changes:

    class Greeting(Menu):
        def lay_out(self):
            return self.card(420, lambda column: column.button("close", self.tr.ui("Close"), self.close))

    host.open(Greeting(host))

The `host` is the shell, seen through a protocol that lists only what that kind of screen may ask for.
`MenuHost` is enough for most menus, and the others are in `hosts`.

- `start/`: the main menu, roles, slots, settings and the loading bar.
- `playing/`: a level, the world map, a story with no levels, the credits, the sandbox and an author's own
  scene, with the pause menu and the night. They share `following`, which picks the scene from the
  playthrough's state.
- `talking/`: the dialogue box.
- `books/`: the bag, the codex, the journal, the map of rooms and shops.
- `cloud/`: signing in, syncing and settling a conflict.
- `backdrop` is the picture behind a menu, and `spelling` a keyboard on the screen for a gamepad.
"""
