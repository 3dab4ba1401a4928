"""Reads a game's Yarn scripts, and the `{...}` in its YAML.

`reading` compiles the files and makes events of their nodes, before the entries are validated. `checking`
then looks at every id that the scripts name, and `placeholders` at the expressions in YAML's lines.
`assembling` puts it all together.
"""
