"""Ways for a test to look at a surface."""

import pygame


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def where(surface, colour, tolerance=6):
    """The box round every pixel of a colour, or None."""
    mask = pygame.mask.from_threshold(surface, colour, (tolerance, tolerance, tolerance, 255))
    return _bounds(mask.overlap_mask(pygame.mask.from_surface(surface), (0, 0)))


def changed(before, after):
    """The box round every pixel that differs, or None."""
    mask = pygame.mask.from_threshold(before, "black", (1, 1, 1, 255), after)
    mask.invert()
    return _bounds(mask)


def _bounds(mask):
    boxes = mask.get_bounding_rects()
    return boxes[0].unionall(boxes[1:]) if boxes else None
