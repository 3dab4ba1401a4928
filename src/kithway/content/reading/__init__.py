"""From a folder to plain data that knows its lines: finding files, reading them, and parsing them."""
