"""One module for each command. `kithway.cli.build_app` lists them."""
