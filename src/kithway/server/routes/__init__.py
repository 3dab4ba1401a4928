"""The HTTP interface: one module for each group of routes.

`calls` is what every route starts from, `shapes` is the JSON, `views` fills it in from a story, and
`problems` turns every refusal into a problem document. `backstage` has the admin's and the preview's routes,
and `operations` the health check and the metrics.
"""
