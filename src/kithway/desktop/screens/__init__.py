"""The concrete scenes and the menus over them. They change the playthrough only by `tick` and `act`.

Scenes (`catalogue` registers them): `title`, `loading`, `world_map`, `level`, `sandbox`, `credits`, and
`authored` for a game's own. Those that show a playthrough share `following`, which decides from its
state alone which scene and which modal must be up.

Modals are `Menu`s: `dialogue`, `pause` (with death), `bag`, `codex`, `journal`, `slots`, `options`.
"""
