"""A few widgets that work by keyboard, mouse and gamepad.

A `Page` lists its widgets afresh whenever something may have changed, so a widget is only a description:
a box, what to show and what to call. What lasts (the focus, how far a list is scrolled) is kept by the
page under the widgets' keys.

- `labels`: what only shows. `buttons`: what takes the focus. `text_field`: typing.
- `stack`: stacks widgets by their measured height, so that any language and text size fits.
- `scroll`: a column that is taller than its box. `focus`: which widget lies in a direction.
"""
