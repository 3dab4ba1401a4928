"""The kinds of object that an author can put in a map. Each kind is one class, in one module.

The class holds all that there is to say about its kind:

- Its fields are the properties that Tiled offers, and its docstring is its row in the manual.
- `uses` says what it means for the story, as data (`uses.py`). Play, text play, the checker and the bot read
  that data, and none of them knows one kind from another.
- `use`, `step` and `block` say what it does in the level.
- `sketch`, `appearance` and `prompt` say how it is shown (`looks.py`).
- `faults` and `doubts` are its errors at load and its warnings from `kithway check`.

`thing.py` has the base class, with a default for each of these, and `kinds.py` lists the kinds.
`story/bed.py` is a short one to read first. docs/contributing.md walks through adding another.
"""
