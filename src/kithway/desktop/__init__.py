"""The game in a window.

`launch` starts it, and `shell` is its main loop, which joins the rest: `window` (with `presenting`),
`inputs` (with `controls`), `audio` (with `cues`), `settings`, `languages` and `pace`. A `session` is the
playthrough at hand with its slot, and `tapes` records it. `screens/` are the scenes and menus, made of
`widgets/`. `crashes`, `watching` and `rerun` serve authors: a crash report, hot reload, and a replay shown.
"""
