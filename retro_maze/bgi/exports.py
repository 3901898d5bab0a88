"""A package's public names are those that its `__init__` imports, so that each is written once."""

from types import ModuleType

OWN = "TYPE_CHECKING", "public_names"


def public_names(imported: dict[str, object]) -> list[str]:
    names = (name for name, value in imported.items() if not isinstance(value, ModuleType))
    return [name for name in names if not name.startswith("__") and name not in OWN]
