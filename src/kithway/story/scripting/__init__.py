"""Yarn scripts as part of a story.

`kithway.yarn` knows nothing of games, and this package joins it to one. `book` is the fixed content.
`commands` says what each command means, and `storage` makes a script's variables the story's own. `run` plays
a script step by step, and `filling` puts values into a line in the player's language.
"""
