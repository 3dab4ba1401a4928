"""Kithway, an engine for story-rich, side-scrolling action RPGs.

This module imports nothing, so that importing one of the libraries loads no other.
"""

__version__ = "0.2.0"
