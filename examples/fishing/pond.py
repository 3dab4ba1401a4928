"""A scene of the game's own: wait for the float to dip, then strike."""

import pygame

from kithway.scenes import Scene

BITE_AFTER, BITE_LASTS = 2.0, 0.6


class Fishing(Scene):
    def __init__(self, interlude):
        super().__init__()
        self.interlude = interlude
        self.biting = False

    def enter(self):
        memory = self.interlude.memory
        memory["casts"] = memory.get("casts", 0) + 1
        self.after(BITE_AFTER, self.bite)

    def bite(self):
        self.biting = True
        self.after(BITE_LASTS, self.interlude.finish)

    def update(self, seconds):
        if "interact" in self.interlude.pressed:
            self.interlude.finish(give_item={"carp": 1} if self.biting else {})

    def draw(self, canvas):
        x, y = canvas.get_rect().center
        canvas.fill("#9CD0C4")
        pygame.draw.aacircle(canvas, "#DC3A2A", (x, y + (14 if self.biting else -6)), 22)
        canvas.fill("#1A3C64", (0, y, canvas.width, y))
        casts = self.interlude.memory["casts"]
        self.interlude.write(canvas, "Cast {casts}. Press {interact} when it dips.", (x, 120), casts=casts)
