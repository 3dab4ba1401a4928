"""Advice for what people type by habit from other languages, or with a Chinese keyboard."""

import unicodedata

_ADVICE = {
    "=": 'to compare, write "==" or "is"',
    "===": 'write "=="',
    "!==": 'write "!="',
    "<>": 'write "!="',
    "~=": 'write "!="',
    "=>": 'write ">="',
    "=<": 'write "<="',
    "&": 'write "and" or "&&"',
    "|": 'write "or" or "||"',
    "**": "there are no powers; multiply instead",
    "'": 'put text in double quotes, as in "tea"',
    "{": "leave out the braces, which belong in a line of dialogue",
    "}": "leave out the braces, which belong in a line of dialogue",
    "[": "group with round brackets; there are no lists",
    "]": "group with round brackets; there are no lists",
    "$": 'a name must follow it with no space, and begin with a letter, as in "$coins"',
    ".": "write a number with digits on both sides of its point, as in 0.5",
    ",": 'join conditions with "and" or "or", and write numbers with a point, as in 1000.5',
    '"': 'the text that it opens needs a closing " on the same line',
    ")": 'it closes nothing; add a "(" or delete it',
    "<<": 'leave out "<<" and ">>", or for "less than" write "<"',
    ">>": 'leave out "<<" and ">>", or for "more than" write ">"',
    "if": "leave it out",
    "in": 'compare with each value, and join the comparisons with "or"',
    "null": "every value is a number, text, true or false",
    "none": "every value is a number, text, true or false",
    "yes": 'write "true"',
    "no": 'write "false"',
}

_PLAIN_MARKS = dict(
    zip(
        "“”‘’「」『』【】。、≥≤≠×÷−–—￥¥",
        [*'""""""""().,', ">=", "<=", "!=", *"*/---$$"],
        strict=True,
    )
)

_WORDS = ("and", "or", "xor", "not", "is", "eq", "neq", "gt", "gte", "lt", "lte", "true", "false")
_CHINESE_WORDS = {"且": "and", "并且": "and", "和": "and", "或": "or", "或者": "or", "非": "not"}


def advice_on(token: str) -> str | None:
    """What to write in place of a token that cannot stand where it is, if the slip is a common one."""
    if advice := _ADVICE.get(token.lower()):
        return advice
    if token not in _WORDS and token.lower() in _WORDS:
        return f'write it in small letters, as "{token.lower()}"'
    if token in _CHINESE_WORDS:
        return f'write "{_CHINESE_WORDS[token]}"'
    plain = _PLAIN_MARKS.get(token) or unicodedata.normalize("NFKC", token)
    if plain == '"' != token:
        return 'put text in plain double quotes, as in "tea", not curly or full-width ones'
    if plain != token:
        return f'type a plain "{plain}", not a full-width or typeset one'
    if not token.isprintable():
        return f"delete this invisible character, U+{ord(token[0]):04X}"
    return None
