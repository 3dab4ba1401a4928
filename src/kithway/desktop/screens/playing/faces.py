"""A character's face and the state of a friendship, as the dialogue and the journal both show them."""

from pygame import Rect, Surface

from kithway.draw.easel import Easel
from kithway.draw.writing.text import Style
from kithway.story import Standing, Wording


def portrait(
    easel: Easel, character: str, size: int, role: str | None = None, mood: str | None = None
) -> Surface:
    """A hero has the face of their role if that has moods, or if they have no portrait as a character."""
    script, rules = easel.game.script, easel.game.rules
    person = script.characters.get(character)
    face, figure = (
        (person.portraits.get(mood or "", person.portrait), person.sprite) if person else (None, None)
    )
    played = rules.roles[role] if role is not None and character == script.hero else None
    if played and (face is None or played.portraits):
        # With no art at all, the stand-in is drawn from the role's id, as it is in the level.
        face = played.portraits.get(mood or "", played.portrait)
        return easel.pictures.portrait(face, size, played.id, figure or played.sprite)
    return easel.pictures.portrait(face, size, character, figure)


def draw_standing(canvas: Surface, box: Rect, easel: Easel, standing: Standing, share: float) -> None:
    """The stage on a seal, then the bar and its figures. `share` may lag the standing, as the bar moves."""
    if not easel.game.shows_affinity(standing.pair):
        return
    stage = Wording(easel.game.script, easel.tr).stage(standing.stage, standing.pair)
    stage = easel.text.shorten(stage, box.width * 9 // 20, Style(16, bold=True))
    seal = easel.ornaments.badge(canvas, stage, box.midleft, "midleft")
    flower = easel.ornaments.icon(canvas, "flower", (seal.right + 24, box.centery), 20, easel.theme.affinity)
    points = (
        f"{standing.affinity}/{standing.next_threshold}" if standing.next_threshold else standing.affinity
    )
    figures, style = easel.tr.ui("Affinity {points}", points=points), Style(15, easel.theme.label)
    width = max(40, min(240, box.right - flower.right - easel.text.width(figures, style) - 18))
    bar = Rect(flower.right + 6, box.centery - 6, width, 12)
    now = standing.progress
    easel.ornaments.bar(canvas, bar, min(share, now), easel.theme.affinity, trail=max(share, now))
    easel.text.write(canvas, figures, (bar.right + 10, box.centery), style, "midleft")
