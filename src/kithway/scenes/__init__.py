"""Scenes and the changes between them, for any main loop. Nothing here draws or reads input.

- `scene`: a `Scene` is created, entered, updated, left and destroyed. What it owns ends with it.
- `modals`: each scene has one stack of `Modal`s. While one is open, the scene's own time stands still.
- `registry`: every scene has a stable id, the type of hand-over that it takes, and what it must load.
- `loading`: runs those loads in the background.
- `director`: holds the current scene and makes one change at a time, behind a fade.

The program calls `Director.update` once a frame, then draws `Director.scene` darkened by `Director.fade`.
"""

from kithway.scenes.director import Director, Failure
from kithway.scenes.loading import Progress
from kithway.scenes.modals import Modal, ModalStack
from kithway.scenes.registry import Registry, SceneError
from kithway.scenes.scene import Scene

__all__ = ["Director", "Failure", "Modal", "ModalStack", "Progress", "Registry", "Scene", "SceneError"]
