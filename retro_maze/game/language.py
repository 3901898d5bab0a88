"""Chinese and English. Both wordings of a text stand together, where the text is used."""

import locale
import os
import sys
from typing import TypeVar

T = TypeVar("T")

_language, _is_by_touch = "en", False


def tr(english: T, chinese: T) -> T:
    return chinese if _language == "zh" else english


def keyed(with_keys: T, by_touch: T) -> T:
    """A phone has no keys to be named."""
    return by_touch if _is_by_touch else with_keys


def set_by_touch(is_by_touch: bool) -> None:
    global _is_by_touch
    _is_by_touch = is_by_touch


def set_language(language: str) -> None:
    """Takes "en", "zh", or "auto" for the language of the user's locale."""
    global _language
    _language = _locale_language() if language == "auto" else language


def _locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{min(hours, 99)}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def exact_clock_text(seconds: float) -> str:
    return f"{clock_text(seconds)}.{int(seconds * 10) % 10}"
