"""Collections in a plain pygame loop, with nothing else of Kithway. Click the dots, or press Space.

python examples/collection_loop.py
"""

import pygame

from kithway.collection import Catalogue, Collection, Frame, Item, Timeline

SIZE = (800, 450)
SPOTS = {"marble": (160, 300), "kite": (400, 340), "top": (640, 280)}
CATALOGUE = Catalogue(
    [Collection(id="junk", name="Junk")], [Item(id=name, category="junk") for name in SPOTS]
)


def draw(screen, font, finds, frame: Frame):
    def write(text, colour, opacity=1.0, scale=1.0, **where):
        picture = pygame.transform.smoothscale_by(font.render(text, True, colour), scale)
        picture.set_alpha(round(255 * opacity))
        screen.blit(picture, picture.get_rect(**where))

    screen.fill("#1C1022")
    for name, spot in SPOTS.items():
        if name not in finds:
            pygame.draw.circle(screen, "#DC3A2A", spot, 20)
    for counter in frame.counters:
        corner = (SIZE[0] * 0.03, SIZE[1] * 0.03)
        write(counter.text(), "gold" if counter.gold else "white", scale=counter.scale, topleft=corner)
    for toast in frame.toasts:
        corner = (SIZE[0] - 20, 20 + 32 * toast.row)
        write(toast.text(), toast.collection.notification_color, toast.opacity, topright=corner)
    if frame.banner:
        write(frame.banner.text(), "white", frame.banner.opacity, 2, center=screen.get_rect().center)


def picked_by(event, finds):
    left = [name for name in SPOTS if name not in finds]
    if event.type == pygame.MOUSEBUTTONDOWN:
        return [name for name in left if pygame.Vector2(SPOTS[name]).distance_to(event.pos) <= 20]
    return left[:1] if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE else []


def main():
    pygame.init()
    screen, font, clock = pygame.display.set_mode(SIZE), pygame.Font(size=32), pygame.Clock()
    finds, timeline, now = [], Timeline(CATALOGUE), 0.0
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return finds
            for name in picked_by(event, finds):
                timeline.add(CATALOGUE.record(finds, name), now)
        draw(screen, font, finds, timeline.at(now, finds))
        pygame.display.flip()
        now += clock.tick(60) / 1000


if __name__ == "__main__":
    print("Found:", ", ".join(main()) or "nothing")
