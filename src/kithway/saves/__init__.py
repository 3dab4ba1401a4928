"""Playthroughs on disk.

`savefile` is the format, with its checksum, `lineage` and `migrations`. `slots` keeps the files with their
backups, through the few careful operations of `disk`. `saver` decides when to save, and does it off the
main thread. `transfer` moves single saves in and out, and `cloud` keeps the slots in step with a server.
"""
