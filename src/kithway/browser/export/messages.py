"""What the page says by itself, before Python has started or when something has gone wrong."""

from kithway.content import Game
from kithway.desktop.languages import languages_offered
from kithway.language import phrase

MESSAGES = {
    "starting": phrase("Starting…"),
    "saves": phrase("Save files"),
    "aboutSaves": phrase(
        "Your saves are kept in this browser, which may clear them. Download one to keep it safe, or to go "
        "on with it on another device."
    ),
    "downloadSave": phrase("Download"),
    "upload": phrase("Upload a save"),
    "fullScreen": phrase("Full screen"),
    "licences": phrase("Licences"),
    "close": phrase("Close"),
    "retry": phrase("Try again"),
    "reload": phrase("Reload"),
    "downloadReplay": phrase("Download a replay for the author"),
    # The rest are named as in the page's `data-error`.
    "file": phrase(
        "A browser cannot run this game straight from a folder. Put the folder on a web site, "
        "or try the game with: kithway play --web"
    ),
    "browser": phrase("This browser is too old for the game. Update it, or use another."),
    "download": phrase(
        "A part of the game could not be downloaded. Check your connection. Your saves are safe."
    ),
    "tab": phrase("The game is open in another tab. Close that one, and the game will start here."),
    "storage": phrase(
        "This browser cannot keep your progress: its storage is full or switched off, or the site lacks "
        "HTTPS. Earlier saves are unharmed. You can play on, but download your save before you leave."
    ),
    "crash": phrase("The game has crashed. Your last save is intact."),
}


def page_messages(game: Game) -> dict[str, dict[str, str]]:
    """By language, the game's own first."""
    translators = {language: game.translator(language) for language in languages_offered(game)}
    return {
        language: {name: tr.ui(message) for name, message in MESSAGES.items()}
        for language, tr in translators.items()
    }
