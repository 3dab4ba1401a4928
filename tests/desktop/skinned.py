"""A 320x180 game with a skin, whose pictures are painted here."""

import io

import pygame

from tests.games import make_game, obj, tmx

WOOD, DARK, LIGHT, HEART = "#8A5A30", "#2A1C14", "#D8B070", "#F03050"


def painted(rows, **colours):
    lines = rows.split()
    picture = pygame.Surface((len(lines[0]), len(lines)), pygame.SRCALPHA)
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            picture.set_at((x, y), colours.get(mark, (0, 0, 0, 0)))
    pygame.image.save(picture, file := io.BytesIO(), "picture.png")
    return file.getvalue()


def pictures():
    wood = {"w": WOOD, "d": DARK, "l": LIGHT}
    return {
        "panel.png": painted(".lllll. lwwwwwl lwdddwl lwdddwl lwdddwl lwwwwwl .lllll.", **wood),
        "button.png": painted(".w. wdw .w.", **wood),
        "frame.png": painted("llwll lw.wl w...w lw.wl llwll", **wood),
        "heart.png": painted("hh.hh hhhhh hhhhh .hhh. ..h..", h=HEART),
        "logo.png": painted(" ".join(["lw" * 30, "wl" * 30] * 8), **wood),
    }


GAME = {
    "format": 2,
    "title": "Marrow Mine",
    "view": {"width": 320, "height": 180, "pixel_art": True},
    "menu": {"logo": "logo.png"},
    "interface": {
        "skin": {
            "panel": {"image": "panel.png", "border": 2},
            "button": "button.png",
            "portrait": {"image": "frame.png", "border": 2},
            "hearts": {"full": "heart.png"},
        }
    },
    "movement": {"walk_speed": 60, "gravity": 600, "jump_height": 36, "reach": 14, "look_ahead": 20},
    "roles": [{"id": "knight", "name": "Knight", "size": [10, 22], "items": {"tea": 2}}],
    "items": [{"id": "tea", "name": "Tea", "potion": {"hp": 20}}],
    "monsters": [{"id": "rat", "name": "Rat", "size": [12, 12], "experience": 0}],
    "characters": [{"id": "oda", "name": "Oda"}, {"id": "lever", "name": "Lever"}],
    "milestones": [
        {"id": "first_meaningful_interaction", "title": "She is the thief", "hint": "Ask about the fair"}
    ],
    "events": [
        {
            "id": "hello",
            "character": "oda",
            "intro": "Mind the rats.",
            "choices": [{"text": "I will.", "effects": {"affinity_change": 10}}],
        },
        {
            "id": "fair",
            "character": "oda",
            "where": "inn",
            "prerequisites": {"done_events": "hello"},
            "choices": [{"text": "So?", "effects": {"unlock_milestone": "first_meaningful_interaction"}}],
        },
        {"id": "pull", "character": "lever", "intro": "Clunk."},
    ],
    "levels": [{"id": "town", "kind": "home"}, {"id": "inn", "kind": "home"}],
}
MAPS = {
    "town": tmx(".@.o..l..>\n##########\n##########", sky=4, o=obj("Npc", "oda"), l=obj("Npc", "lever")),
    "inn": tmx(".@.o.....>\n##########", sky=5, o=obj("Npc", "oda")),
}


def skinned(folder, files=None, **changes):
    return make_game(folder, GAME | changes, maps=MAPS, files=pictures() | (files or {}))
