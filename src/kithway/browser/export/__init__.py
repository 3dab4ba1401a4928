"""Writes a game as static files for any web host. `site.export_site` is the way in.

- `runtime` fetches Python for the browser once, and checks it against pinned hashes.
- `code` packs the engine and the libraries that it needs there, and `licences` gathers theirs.
- `assets` packs pictures and sounds by the `groups` in which scenes download them, and leaves a stub for each
  in the game's folder. `fonts` cuts each font down to the game's text.
- `portability` finds what a game's Python asks for and a browser lacks.
- `messages` is what the page itself says, and `serving` is the server of `kithway play --web`.
"""
