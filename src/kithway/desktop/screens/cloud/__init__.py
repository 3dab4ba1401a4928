"""Cloud saves in the game: the `menus` to sign in and sync, and the one that shows a `conflict`.

They only show the state of the `link`, which does all that touches the network in the background.
"""
