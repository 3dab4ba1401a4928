"""The game in a window.

Start at `shell.py`. `Shell.frame(now)` reads the input, takes the steps that are due (`pace`), and draws.
The shell has no loop and starts no threads of its own. Whoever runs it calls `frame`, and gives it a
runner for slow jobs and a store for the slots. On a desktop that is `launch`:

    shell = Shell(game)
    shell.go("menu")
    while shell.running:
        next_due = shell.frame(time.perf_counter())    # Then sleep until that time.

- `devices/`: the window, the keys and gamepads, and the speakers.
- `screens/`: the scenes and menus, which are made of `widgets/`.
- `session`: the playthrough at hand, with its slot. `tapes` records it.
- `settings` and `languages`: what the player has chosen.
- For authors: `crashes` writes a report, `watching` reloads the game when `edits` hears of a saved file,
  `checking` then runs the checker on it, and `rerun` shows a replay.
"""
