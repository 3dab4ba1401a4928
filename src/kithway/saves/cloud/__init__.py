"""Keeps a game's slots in step with a server's.

`client` speaks HTTP and `signing` remembers who is signed in, and where. `ancestry` decides what to do with
a slot, from lineages and never from clocks, helped by the `record` of the last sync. `sync` does it, and
settles a conflict as the player chooses. Whatever waits for the server is a job: see `kithway.jobs`.
"""
