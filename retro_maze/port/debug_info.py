"""What a running translation needs in order to speak of the C."""

from pathlib import Path

from retro_maze.c.calls import DebugInfo, Variable

from .lower.module import Named
from .translate import Translation


def debug_info(translation: Translation, hides_folders: bool = False) -> DebugInfo:
    def file_of(path: str) -> str:
        return Path(path).name if hides_folders else path

    def described(named: Named) -> Variable:
        variable, home = named.variable, named.variable.function
        type = f"{variable.type} &" if named.is_boxed else str(variable.type)
        place = home.place if home else variable.place._replace(line=0)
        return (
            variable.name,
            type,
            named.python,
            variable.place.line,
            file_of(place.file),
            place.line,
        )

    line_at = translation.diagnostics.line_at
    origins = {
        number: (
            file_of(line.place.file),
            line.place.line,
            line.function,
            line_at(line.place).strip(),
        )
        for number, line in enumerate(translation.lines, 1)
        if line.place
    }
    written = (named for named in translation.variables if _is_written(named, translation))
    return DebugInfo(origins, list(map(described, written)))


def _is_written(named: Named, translation: Translation) -> bool:
    """The passes add variables of their own."""
    name, place = named.variable.name, named.variable.place
    return bool(name) and name in translation.diagnostics.line_at(place)
