"""The game's structs."""

from collections import deque
from enum import Enum, auto
from typing import Literal, NamedTuple

from retro_maze.maze import Cell, Direction, Recipe, Walk
from retro_maze.storage import Folder, Settings

from .view import fit_view

Note = tuple[int, int]  # hertz, or 0 for a rest; and ticks of the clock


class Screen(Enum):
    WELCOME = auto()
    MENU = auto()
    BUILD = auto()
    PLAY = auto()
    WON = auto()
    RESULTS = auto()
    BUILDING_LESSON = auto()
    STATES_LESSON = auto()
    SEARCHING_LESSON = auto()
    QUIT = auto()


class Notice(NamedTuple):
    text: str
    is_trouble: bool = False


class Outcome(NamedTuple):
    kind: Literal["ranked", "helped", "own maze", "won before", "unsaved"]
    rank: int = 0


class Board:
    """One attempt at one maze, and how it is shown."""

    def __init__(self, walk: Walk, lantern: bool) -> None:
        self.walk = walk
        self.seconds = 0.0
        self.helped = False
        self.by_lantern = True  # until a step is made without it

        self.view = fit_view(walk.puzzle.maze, walk.position)
        self.lantern = lantern
        self.guide: dict[Cell, Cell] = {}  # a hint or the solution: each cell's next cell
        self.shows_solution = False
        self.last_bump: tuple[Cell, Direction] | None = None


class Game:
    board: Board  # the one on the screen
    wanted: Recipe  # what Screen.BUILD builds

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self.unfinished: Board | None = None  # the round that is saved, and that Continue resumes
        self.is_in_play = False  # `board` is under way, and must be saved
        self.may_replace = True  # whether `wanted` may take the place of `unfinished` at once
        self.menu_entry = 0

        self.last_tick = 0
        self.save_due = 0.0  # on the board's clock
        self.notices: deque[Notice] = deque()  # the first one is showing
        self.notice_seconds = 0.0
        self.problems_told = 0
        self.notes: deque[Note] = deque()  # those still to be played
        self.note_end: int | None = None
