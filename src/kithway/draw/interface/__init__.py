"""The parts that menus and notices are drawn from."""
