"""A browser in a word or two, so that a player can tell their devices apart."""

# A User-Agent also names what it descends from, so the most particular comes first.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def label_of(user_agent: str) -> str:
    """Such as "iPhone · Safari". Nothing of the header itself is kept."""
    found = (
        next((name for sign, name in names.items() if sign in user_agent), None)
        for names in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found)) or "?"
