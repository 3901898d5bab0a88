"""How far a player has come in a row of levels or puzzles. Those are made again, and not stored."""

import re
from typing import Literal, NamedTuple

from retro_maze.maze import Quest, Walk, make_chase, make_level
from retro_maze.maze.hunt import Hunt
from retro_maze.maze.levels import LAST_DEPTH
from retro_maze.maze.quest import MOST_STARS

from .folder import Folder, Record, field, optional_field, seconds_field
from .player import file_name_of, player_of

Kind = Literal["adventures", "minotaur", "daily-puzzles"]  # each is a subfolder too
KINDS: tuple[Kind, ...] = "adventures", "minotaur", "daily-puzzles"


class Course(NamedTuple):
    kind: Kind
    number: int
    player: str


class Standing(NamedTuple):
    stars: tuple[int, ...] = (0,) * LAST_DEPTH  # the best for each depth
    depth: int = 0  # of the one in play, or 0
    moves: str = ""
    seconds: float = 0.0
    helped: bool = False
    # The rest is for a puzzle of the day, and the first win fixes it for good.
    late: bool = False  # it was begun after its day
    won_in: int = 0  # moves, or 0 if they are not known
    won_helped: bool = False


def walk_in(course: Course, depth: int, moves: str = "") -> Walk:
    if course.kind == "adventures":
        return Quest(make_level(course.number, depth), moves)
    return Hunt(make_chase(course.number, depth), moves)


def load_standing(folder: Folder, course: Course) -> Standing | None:
    """If only the level in play is damaged, the stars are kept as the file is set aside."""
    stars = [_noted_stars(folder, course)]

    def parse(record: Record) -> Standing:
        stars.append(_parse_stars(record))
        depth, moves = field(record, "depth", int), field(record, "moves", str)
        if depth:
            walk_in(course, depth, moves)
        in_play = depth, moves, seconds_field(record), optional_field(record, "helped", False)
        return Standing(_best(stars), *in_play, *_parse_first_win(record))

    standing = folder.follow(course_file(course), parse)
    if standing is None and any(_best(stars)):
        return save_standing(folder, course, Standing(_best(stars)))
    return standing


def save_standing(folder: Folder, course: Course, standing: Standing) -> Standing:
    """Stars that another game has stored meanwhile are kept. Returns what was saved."""
    in_file = folder.load(course_file(course), _parse_winnings) or Standing()
    if any(in_file.stars):
        standing = standing._replace(
            late=in_file.late, won_in=in_file.won_in, won_helped=in_file.won_helped
        )
    stored = _best([in_file.stars, _noted_stars(folder, course)])
    for depth, (old, new) in enumerate(zip(stored, standing.stars, strict=True), 1):
        if new > old:  # Another game may overwrite the file, but never this note.
            folder.save(f"stars/{_note_prefix(course)}{depth}-{new}.json", {})
    standing = standing._replace(stars=_best([stored, standing.stars]))
    folder.save(course_file(course), standing._asdict() | {"seconds": round(standing.seconds, 2)})
    return standing


def daily_puzzles_won(folder: Folder, player: str) -> dict[int, Standing]:
    """By their numbers, and with nothing of a replay that is under way."""
    won = {}
    for course in stored_courses(folder):
        if (course.kind, course.player) == ("daily-puzzles", player):
            standing = folder.load(course_file(course), _parse_winnings) or load_standing(
                folder, course
            )
            if standing and any(standing.stars):
                won[course.number] = standing
    return won


def daily_puzzles_begun(folder: Folder, player: str) -> dict[int, bool]:
    """The numbers of those that are under way, and whether each was begun late."""

    def lateness(record: Record) -> bool | None:
        return optional_field(record, "late", False) if field(record, "depth", int) else None

    own = (c for c in stored_courses(folder) if (c.kind, c.player) == ("daily-puzzles", player))
    found = {course.number: folder.load(course_file(course), lateness) for course in own}
    return {number: is_late for number, is_late in found.items() if is_late is not None}


def stored_courses(folder: Folder) -> list[Course]:
    courses = []
    for kind in KINDS:
        for name in folder.names_in(kind):
            if match := re.fullmatch(r".*/([0-9]+)-((?:[0-9a-f]{2})*)\.json", name):
                courses.append(Course(kind, int(match[1]), player_of(match[2])))
    return courses


def course_file(course: Course) -> str:
    return f"{course.kind}/{course.number}-{file_name_of(course.player)}.json"


def _note_prefix(course: Course) -> str:
    return f"{course.kind}-{course.number}-{file_name_of(course.player)}-"


def _noted_stars(folder: Folder, course: Course) -> tuple[int, ...]:
    """The name alone says so, whatever has become of the contents."""
    prefix = _note_prefix(course)
    names = set(folder.names_in("stars", prefix))
    return tuple(
        max(n for n in range(MOST_STARS + 1) if not n or f"stars/{prefix}{depth}-{n}.json" in names)
        for depth in range(1, LAST_DEPTH + 1)
    )


def _best(rows: list[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(max, zip(*rows, strict=True)))


def _parse_winnings(record: Record) -> Standing:
    late, won_in, won_helped = _parse_first_win(record)
    return Standing(_parse_stars(record), late=late, won_in=won_in, won_helped=won_helped)


def _parse_first_win(record: Record) -> tuple[bool, int, bool]:
    late, moves = optional_field(record, "late", False), optional_field(record, "won_in", 0)
    if not 0 <= moves < 1e9:
        raise ValueError("those are no moves")
    return late, moves, optional_field(record, "won_helped", False)


def _parse_stars(record: Record) -> tuple[int, ...]:
    stars = field(record, "stars", list)
    if len(stars) != LAST_DEPTH or not all(type(n) is int and 0 <= n <= MOST_STARS for n in stars):
        raise ValueError("those are not the levels' stars")
    return tuple(stars)
