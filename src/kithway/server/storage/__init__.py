"""The database, the same on SQLite, PostgreSQL, MariaDB and MySQL.

`connecting` opens it, and `database` runs a piece of work as one transaction. `tables` is the schema, and
`migrating` brings a database up to it.
`accounts`, `stories` and `saves` each keep one thing. Whatever changes an account's data first
locks the account's row, through `owners`, so changes to one account come one after the other.
`stored` and `pairs` turn a story into rows, `limits` counts for rate limits, and `purging` removes old rows.
"""
