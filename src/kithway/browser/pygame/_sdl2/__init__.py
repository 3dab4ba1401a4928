"""Only the gamepads."""

from . import controller

__all__ = ["controller"]
