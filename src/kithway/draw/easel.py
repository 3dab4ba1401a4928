"""All that a drawing needs to know about the game and the player's settings."""

from collections.abc import Mapping

from pygame import Surface

from kithway.content.game import Game
from kithway.draw.canvas import canvas_size
from kithway.draw.interface.ornaments import Ornaments
from kithway.draw.interface.skin import SkinnedOrnaments
from kithway.draw.interface.theme import Theme
from kithway.draw.sprites.pictures import Pictures
from kithway.draw.writing.text import Typesetter
from kithway.language import Translator

DEFAULT_KEYS = {
    "left": "A", "right": "D", "down": "S", "run": "Shift", "jump": "Space", "interact": "W", "attack": "J",
    "skill1": "K", "skill2": "Q", "skill3": "R", "skill4": "F", "potion1": "1", "potion2": "2",
    "bag": "B", "codex": "C", "journal": "L", "pause": "Esc", "dodge": "H", "dash": "E",
}  # fmt: skip


class Easel:
    """The settings may be changed between any two frames. So may `text.scale`."""

    def __init__(self, game: Game, language: str | None = None) -> None:
        presentation = game.presentation
        self.game = game
        self.theme = Theme(game.colours)
        font = game.folder / presentation.font if presentation.font else None
        fallbacks = [game.folder / path for path in presentation.fallback_fonts]
        title_font = game.folder / presentation.title_font if presentation.title_font else None
        self.text = Typesetter(
            self.theme,
            font,
            fallbacks=fallbacks,
            title_font=title_font,
            font_pixels=presentation.interface.font_pixels,
        )
        self.pictures = Pictures(game.folder, pixel_art=presentation.view.pixel_art)
        self.ornaments = (
            SkinnedOrnaments(self.theme, self.text, presentation, self.pictures)
            if game.is_plain
            else Ornaments(self.theme, self.text)
        )

        self.tr = game.translator(language or game.language)
        self.calm = False
        """Less shake and flashing."""
        self.keys: Mapping[str, str] = DEFAULT_KEYS
        """What to call the key or button that each control is bound to."""

    @property
    def tr(self) -> Translator:
        return self._translator

    @tr.setter
    def tr(self, translator: Translator) -> None:
        self._translator = translator
        self.text.set_language(translator.language)

    def new_canvas(self) -> Surface:
        return Surface(canvas_size(self.game.presentation.view), 0, 32)
