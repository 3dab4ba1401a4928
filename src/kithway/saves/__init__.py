"""Playthroughs on disk.

`savefile` is the format, with its checksum, `lineage` and `migrations`. `slots` keeps the files with their
backups, using the atomic write of `disk` and the locks of a `store`. `saver` decides when to save, and
does it in the background. `transfer` moves single saves in and out, and `cloud` keeps the slots in step
with a server.
"""
