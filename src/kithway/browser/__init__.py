"""The game in a browser. It is the same engine and the same screens, run by Pyodide, a Python for the web.

`export/` runs on the author's machine, and writes a folder of static files. The rest runs in the page:

    page/main.js ─ each frame ─▶ start ─▶ shell.BrowserShell.frame ─▶ screens ─▶ pygame/ ─▶ page/canvas.js

- `page/`: the HTML, and the JavaScript that downloads, draws, plays sounds, reads input and stores saves.
- `pygame/`: what the engine finds when it imports pygame. It turns each call into an order for the page.
- `start`: what the page calls. It makes the `shell`, which differs from the desktop's in its `window`, its
  `downloads` and its `touch` controls.
- `network` carries cloud saves, and `transfer` moves saves in and out as files.
- `yaml_reading` stands in for PyYAML's C parser.
"""
