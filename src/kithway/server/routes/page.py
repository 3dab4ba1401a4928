"""The web page, the few pictures of the game that it shows, and what it needs to know to begin."""

import hashlib
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

import noto_cjk_sans_otc  # type: ignore[import-untyped]
from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from kithway.content import Game
from kithway.content.interface import PARTS
from kithway.play.travel import is_outing
from kithway.server.errors import NotFound
from kithway.server.routes import shapes
from kithway.server.routes.calls import Call, Route
from kithway.server.routes.words import WORDS

WEB = Path(__file__).parents[1] / "web"

# Not from `mimetypes`: on Windows it reads the registry, where a script is often text/plain.
KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
}
POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

router = APIRouter(tags=["game"], route_class=Route)


@router.get("/api/game", response_model=shapes.GameInfo)
def read_game(call: Call) -> Response:
    """It needs no account."""
    game, text = call.host.game, call.translator.text
    people = [
        shapes.Person(
            id=name,
            name=call.wording.character(name),
            description=text(person.description),
            portrait=f"art/portraits/{quote(name, safe='')}" if _portrait(game, name) else None,
            shows_affinity=name != game.script.hero and game.shows_affinity(name),
        )
        for name, person in game.script.characters.items()
    ]
    return call.answer(
        shapes.GameInfo(
            id=game.id,
            title=text(game.title),
            language=call.translator.language,
            languages=call.host.languages,
            hero=game.script.hero,
            characters=people,
            background="art/background" if _background(game) else None,
            logo="art/logo" if _picture(game, game.presentation.menu.logo) else None,
            plain=game.is_plain,
            shown=list(filter(game.shows, PARTS)),
            pixel_art=game.presentation.view.pixel_art,
            theme=game.colours.model_dump(exclude={"meta"}),
            slots=game.saving.slots,
            has_quests=bool(game.script.quests),
            has_shops=bool(game.script.shops),
            preview=call.host.settings.preview,
            has_levels=any(map(is_outing, game.levels.values())),
            outings=call.host.settings.outings,
            words={word: call.translator.ui(word) for word in WORDS},
        )
    )


@router.get("/", include_in_schema=False)
def read_page(call: Call) -> Response:
    return _file(call, WEB / "index.html")


@router.get("/web/{name}", include_in_schema=False)
def read_part(call: Call, name: str) -> Response:
    return _file(call, next((path for path in WEB.iterdir() if path.name == name), None))


@router.get("/art/background", include_in_schema=False)
def read_background(call: Call) -> Response:
    return _file(call, _background(call.host.game))


@router.get("/art/logo", include_in_schema=False)
def read_logo(call: Call) -> Response:
    return _file(call, _picture(call.host.game, call.host.game.presentation.menu.logo))


@router.get("/art/font", include_in_schema=False)
def read_font() -> Response:
    """The game's own, for a system that cannot draw Chinese."""
    return FileResponse(noto_cjk_sans_otc.FONT_PATH, media_type="font/collection")


@router.get("/art/portraits/{name:path}", include_in_schema=False)
def read_portrait(call: Call, name: str) -> Response:
    return _file(call, _portrait(call.host.game, name))


def _background(game: Game) -> Path | None:
    return _picture(game, game.presentation.menu.background)


def _portrait(game: Game, name: str) -> Path | None:
    person = game.script.characters.get(name)
    return _picture(game, person.portrait.image if person and person.portrait else None)


def _picture(game: Game, name: str | None) -> Path | None:
    """A story is served without its art being checked, so the file may be missing, or anywhere."""
    path = (game.folder / (name or "").replace("\\", "/")).resolve()
    is_picture = KINDS.get(path.suffix.lower(), "").startswith("image/")
    return path if is_picture and path.is_relative_to(game.folder) and path.is_file() else None


def _file(call: Call, path: Path | None) -> Response:
    if path is None or path.suffix.lower() not in KINDS:
        raise NotFound("There is no such file.")
    stat = path.stat()
    headers = {
        "ETag": f'"{_digest(path, stat.st_mtime_ns, stat.st_size)}"',
        "Cache-Control": "no-cache",
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    if headers["ETag"] in call.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return FileResponse(path, headers=headers, media_type=KINDS[path.suffix.lower()], stat_result=stat)


@lru_cache(maxsize=1024)
def _digest(path: Path, *_version: int) -> str:
    """Of the bytes, so that every copy of the server gives the same ETag."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
