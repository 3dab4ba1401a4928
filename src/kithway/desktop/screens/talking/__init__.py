"""A conversation on screen: the box, the answers beside it, and the backlog."""
