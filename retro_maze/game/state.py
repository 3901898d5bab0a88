"""The game's structs."""

from collections import deque
from datetime import date
from enum import Enum, auto
from typing import Literal, NamedTuple

from retro_maze.maze import Cell, Direction, Quest, Recipe, Walk
from retro_maze.storage import Folder, Player, Progress, Settings

from .view import fit_view, way_between

Note = tuple[int, int]  # hertz, or 0 for a rest; and ticks of the clock


class Screen(Enum):
    WELCOME = auto()
    MENU = auto()
    BUILD = auto()
    PLAY = auto()
    WON = auto()
    DAILY = auto()
    LEVELS = auto()
    ENDING = auto()
    RESULTS = auto()
    BUILDING_LESSON = auto()
    STATES_LESSON = auto()
    SEARCHING_LESSON = auto()
    COMPARING_LESSON = auto()
    QUIT = auto()


class Notice(NamedTuple):
    text: str
    is_trouble: bool = False


class Outcome(NamedTuple):
    kind: Literal["ranked", "helped", "own maze", "won before", "unsaved", "level"]
    rank: int = 0
    run_of_days: int = 0  # after a maze of the day


class Board:
    """One attempt at one maze, and how it is shown."""

    def __init__(self, walk: Walk, lantern: bool) -> None:
        self.walk = walk
        self.seconds = 0.0
        self.helped = False
        self.by_lantern = True  # until a step is made without it
        self.day: date | None = None  # if it is a maze of the day

        self.view = fit_view(walk.puzzle.maze, walk.position, isinstance(walk, Quest))
        self.in_corridor = False
        self.facing = first_facing(walk)
        self.lantern = lantern
        self.guide: dict[Cell, Cell] = {}  # a hint or the solution: each cell's next cell
        self.shows_solution = False
        self.last_bump: tuple[Cell, Direction] | None = None


def first_facing(walk: Walk) -> Direction:
    """The way that the trail runs, or at the entrance, a way that is open."""
    if len(walk.trail) > 1:
        return way_between(*walk.trail[-2:])
    return way_between(walk.position, walk.puzzle.maze.ways_from(walk.position)[-1])


class Game:
    board: Board  # the one on the screen
    wanted: Recipe  # what Screen.BUILD builds

    def __init__(self, folder: Folder, settings: Settings, player: Player) -> None:
        self.folder, self.settings, self.player = folder, settings, player
        self.progress: Progress | None = None  # in the adventure; read when first needed
        self.unfinished: Board | None = None  # the round that is saved, and that Continue resumes
        self.is_in_play = False  # `board` is under way, and must be saved
        self.may_replace = True  # whether `wanted` may take the place of `unfinished` at once
        self.menu_entry = 0

        self.click = 0, 0
        self.hover_key = 0
        self.shows_pointer = False

        self.last_tick = 0
        self.save_due = 0.0  # on the board's clock
        self.notices: deque[Notice] = deque()  # the first one is showing
        self.notice_seconds = 0.0
        self.problems_told = 0
        self.notes: deque[Note] = deque()  # those still to be played
        self.note_end: int | None = None
