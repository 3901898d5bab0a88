"""Which of a port's own modules a page must carry."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from .program import BuildError, check_script


def own_modules(script: Path) -> dict[Path, Path]:
    """The script, and each module or package beside it that it imports, by their places there."""
    folder, files = script.parent, [script]
    for file in files:
        check_script(file)
        for name, line in _needed_by(ast.parse(file.read_bytes())):
            found = [folder / f"{name}.py", *sorted((folder / name).rglob("*.py"))]
            found = [path for path in found if path.is_file()]
            if name == "retro_maze":
                continue
            if not found and name not in sys.stdlib_module_names and line:
                raise BuildError(
                    f"{file.name}:{line}: a page cannot hold {name}; it has only the standard "
                    "library, retro_maze and the modules beside the program"
                )
            files += [path for path in found if path not in files]
    return {file.relative_to(folder): file for file in files}


def _needed_by(node: ast.AST, is_optional: bool = False) -> Iterator[tuple[str, int]]:
    """Each top-level name that is imported, with its line; or with 0 if it stands in a `try`."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name.partition(".")[0], 0 if is_optional else node.lineno
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0], 0 if is_optional else node.lineno
    for child in ast.iter_child_nodes(node):
        yield from _needed_by(child, is_optional or isinstance(node, ast.Try))
