# Laid over the game's settings by "--profile development". Players get production.yaml, if there is one.
saving: {autosave_seconds: 10}
