"""A sprite, decoded: its animations, and each frame cropped to what it shows."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from kithway.assets import NEAREST_ANIMATIONS
from kithway.draw.paint import clear, place, resized, tinted

Tint = tuple[str, float]
"""A colour and how much of it. Use few: a pose keeps each one that it is drawn with."""

IDLE = "idle"


class Pose:
    """One frame. Its mirror image and tints are made when first drawn."""

    __slots__ = ("_crop", "_size", "_versions", "box", "picture")

    def __init__(self, frame: Surface, anchor: tuple[int, int]) -> None:
        shown = frame.get_bounding_rect()
        self._size, self._crop = frame.size, shown.topleft
        self.picture = frame.subsurface(shown).copy()
        self.box = shown.move(-anchor[0], -anchor[1])
        """Where the picture lies when it faces right, with the anchor at 0, 0."""
        self._versions: dict[tuple[int, Tint | None], Surface] = {(1, None): self.picture}

    @property
    def size(self) -> tuple[int, int]:
        """Of the whole frame."""
        return self._size

    def whole(self) -> Surface:
        """The frame with its empty edges, as the artist drew it."""
        frame = clear(self._size)
        frame.blit(self.picture, self._crop)
        return frame

    def centred(self) -> Surface:
        """The picture with its anchor in the middle, ready to be turned. An anchor at the foot is ignored."""
        box = self.box
        if self._crop[1] - box.top == self._size[1]:
            return self.whole()
        half = max(-box.left, box.right), max(-box.top, box.bottom)
        frame = clear((2 * half[0], 2 * half[1]))
        frame.blit(self.picture, box.move(half))
        return frame

    def placed(self, at: Point, facing: int = 1, tint: Tint | None = None) -> tuple[Surface, Point]:
        """The picture and its top left, ready for `fblits`."""
        picture = self._versions.get((facing, tint))
        if picture is None:
            picture = pygame.transform.flip(self.picture, facing < 0, False)
            picture = self._versions[facing, tint] = tinted(picture, *tint) if tint else picture
        box = self.box
        return picture, (at[0] + (box.left if facing > 0 else -box.right), at[1] + box.top)

    def draw(
        self, surface: Surface, at: Point, facing: int = 1, tint: Tint | None = None, opacity: float = 1
    ) -> None:
        place(surface, *self.placed(at, facing, tint), opacity=opacity)


class Animation:
    def __init__(self, frames: Iterable[tuple[Pose, float]], *, loops: bool = True) -> None:
        poses, seconds = zip(*frames, strict=True)
        self.loops = loops
        self.poses: tuple[Pose, ...] = poses
        self._ends: list[float] = list(accumulate(seconds))
        self.seconds = self._ends[-1]
        self.box: Rect = self.poses[0].box.unionall([pose.box for pose in self.poses])
        """What its frames cover between them."""

    def looped(self, seconds: float) -> Pose:
        """It goes round, unless its artist gave it a number of repeats. Then it holds the last frame."""
        if not self.loops:
            return self.once(seconds)
        return self.poses[bisect_right(self._ends, seconds % self.seconds)]

    def once(self, seconds: float) -> Pose:
        """Holds the last frame."""
        return self.poses[min(bisect_right(self._ends, seconds), len(self.poses) - 1)]

    def stretched(self, share: float) -> Pose:
        """Fitted to something else's length, of which `share` has passed."""
        return self.once(share * self.seconds)

    def fitted(self, size: tuple[int, int], *, smooth: bool) -> "Animation":
        """A copy whose whole frames cover a box, anchored at its middle."""
        middle = size[0] // 2, size[1] // 2
        poses = (Pose(resized(pose.whole(), size, smooth=smooth), middle) for pose in self.poses)
        seconds = (end - start for start, end in pairwise([0, *self._ends]))
        return Animation(zip(poses, seconds, strict=True), loops=self.loops)


class Figure:
    def __init__(self, animations: Mapping[str, Animation]) -> None:
        self._animations = animations
        self.idle = animations.get(IDLE) or next(iter(animations.values()))
        boxes = [animation.box for animation in animations.values()]
        self.reach = max(max(-box.left, box.right, -box.top, box.bottom) for box in boxes)
        """How far from its anchor it can ever show."""
        self.height = max(0, -self.idle.box.top)
        """How far it rises above its anchor, at rest."""
        self._chosen: dict[tuple[str, ...], Animation] = {}

    def has(self, name: str) -> bool:
        return name in self._animations

    def animation(self, *wishes: str) -> Animation:
        """The first of these that the sprite has, else a near one, else `idle`."""
        if (chosen := self._chosen.get(wishes)) is None:
            names = [wish.lower() for wish in wishes]
            names += [near for name in names for near in NEAREST_ANIMATIONS.get(name, ())]
            chosen = self._chosen[wishes] = next(
                (self._animations[n] for n in names if self.has(n)), self.idle
            )
        return chosen
