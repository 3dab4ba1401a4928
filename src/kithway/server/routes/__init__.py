"""The HTTP interface: one module for each group of routes.

`calls` is what every route starts from, `shapes` is the JSON, `views` fills it in from a story, and
`problems` turns every refusal into a problem document.
"""
