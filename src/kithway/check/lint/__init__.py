"""Warnings about a game that loads: things that are allowed, but are seldom what the author meant.

Each module looks at one side of the game and has one public function, and `survey` walks the game for them.
Faults that stop a game from loading are `content`'s to find, and those that take play to show are the
explorer's.
"""

from kithway.check.lint.contradictions import lint_conditions
from kithway.check.lint.glyphs import lint_glyphs
from kithway.check.lint.hooks import lint_hooks
from kithway.check.lint.maps import lint_maps
from kithway.check.lint.parameters import lint_parameters
from kithway.check.lint.places import lint_places
from kithway.check.lint.prices import lint_prices
from kithway.check.lint.punctuation import lint_punctuation
from kithway.check.lint.references import lint_references
from kithway.check.lint.scripts import lint_scripts
from kithway.check.lint.setups import lint_setups
from kithway.check.lint.sprites import lint_sprites
from kithway.check.lint.staging import lint_staging
from kithway.check.lint.translations import lint_translations
from kithway.content import Game
from kithway.findings import Finding

__all__ = ["lint"]

LINTS = (
    lint_references,
    lint_conditions,
    lint_parameters,
    lint_setups,
    lint_prices,
    lint_hooks,
    lint_punctuation,
    lint_scripts,
    lint_sprites,
    lint_staging,
    lint_places,
    lint_maps,
    lint_translations,
    lint_glyphs,
)


def lint(game: Game) -> list[Finding]:
    """In the order of their files and lines."""
    findings = dict.fromkeys(finding for each in LINTS for finding in each(game))
    return sorted(findings, key=lambda finding: finding.place)
