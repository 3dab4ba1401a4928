"""What all widgets have in common."""

from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass

from pygame import Rect, Surface

from kithway.desktop.devices.inputs import Input
from kithway.draw.easel import Easel


@dataclass(eq=False)
class Widget:
    box: Rect
    _: KW_ONLY
    key: Hashable = None
    """Names it from one lay-out to the next. Only a widget with a key can take the focus."""
    enabled: bool = True
    """If not, it still takes the focus, so that the page can say why."""

    @property
    def invites(self) -> bool:
        """Whether the focus may start here."""
        return self.enabled

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        raise NotImplementedError

    def handle(self, event: Input) -> bool:
        """Called while it has the focus. Say whether the event has been dealt with."""
        return False

    def fits(self, easel: Easel) -> bool:
        """Whether all its text can be read."""
        return True
