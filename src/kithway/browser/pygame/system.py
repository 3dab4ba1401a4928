from . import _orders


def get_pref_locales() -> list[dict[str, str | None]]:
    tags = (tag.split("-") for tag in _orders.page.languages)
    return [{"language": parts[0], "country": parts[-1] if len(parts) > 1 else None} for parts in tags]
