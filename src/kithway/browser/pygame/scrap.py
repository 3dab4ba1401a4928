def get_text() -> str:
    """A page cannot ask for the clipboard. What the player pastes arrives as typed text."""
    return ""
