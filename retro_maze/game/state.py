"""The game's structs."""

from collections import deque
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast

from retro_maze.maze import Cell, Direction, Puzzle, Quest, Recipe, Walk
from retro_maze.maze.hunt import Hunt
from retro_maze.storage import Folder, Player, Settings
from retro_maze.storage.courses import Course, Standing

from .themes import CLASSIC_THEME
from .tunes import Note
from .view import Box, fit_view, way_between

if TYPE_CHECKING:
    from .modes.table import Mode, Series


class Screen(Enum):
    WELCOME = auto()
    MENU = auto()
    BUILD = auto()
    PLAY = auto()
    CHASE = auto()
    WON = auto()
    DAILY = auto()
    LEVELS = auto()
    ENDING = auto()
    PUZZLES = auto()
    PUZZLES_ENDING = auto()
    RESULTS = auto()
    STATES_LESSON = auto()
    BUILDING_LESSON = auto()
    SEARCHING_LESSON = auto()
    COMPARING_LESSON = auto()
    QUIT = auto()


class WebPage(Protocol):
    """What the browser does in place of the file system, when the game runs in a page."""

    def choose_file(self) -> Path | None: ...

    def download(self, name: str, data: bytes) -> None: ...

    def offer_to_copy(self, label: str, words: str, query: str) -> None: ...

    def show_controls(self, keys: list[tuple[str, int]], fields: list[Box]) -> None: ...

    def refused_files(self) -> list[str]: ...


class Notice(NamedTuple):
    text: str
    is_trouble: bool = False


class Outcome(NamedTuple):
    kind: Literal["ranked", "helped", "own maze", "won before", "unsaved", "stars"]
    rank: int = 0
    run_of_days: int = 0  # after the maze or the puzzle of a day


class Board:
    """One attempt at one maze, and how it is shown."""

    series: "Series"  # a level or a puzzle is one of a series,
    course: Course  # in a certain adventure,
    depth: int  # at a certain place

    def __init__(self, mode: "Mode", walk: Walk, lantern: bool = False) -> None:
        self.mode, self.walk = mode, walk
        self.seconds = 0.0
        self.helped = False
        self.by_lantern = True  # until a step is made without it
        self.day: date | None = None  # if it is the maze or the puzzle of a day
        self.is_late = False  # it was begun after that day

        self.view = fit_view(walk.puzzle.maze, walk.position, mode.has_pictures)
        self.theme = CLASSIC_THEME
        self.name_seconds = 0.0  # for which the level's name still shows
        self.in_corridor = False
        self.is_corridor_level = False  # so that the view from above is help
        self.facing = first_facing(walk)
        self.lantern = lantern
        self.guide: dict[Cell, Cell] = {}  # a hint or the solution: each cell's next cell
        self.shows_solution = False
        self.last_bump: tuple[Cell, Direction] | None = None

    # As in a C union, the mode says which of these the walk is.
    @property
    def quest(self) -> Quest:
        return cast(Quest, self.walk)

    @property
    def hunt(self) -> Hunt:
        return cast(Hunt, self.walk)


def first_facing(walk: Walk) -> Direction:
    """The way that the trail runs, or at the entrance, a way that is open."""
    if len(walk.trail) > 1:
        return way_between(*walk.trail[-2:])
    return way_between(walk.position, walk.puzzle.maze.ways_from(walk.position)[-1])


class Game:
    board: Board  # the one on the screen
    next_maze: Recipe  # what Screen.BUILD builds

    def __init__(self, folder: Folder, settings: Settings, player: Player) -> None:
        self.folder, self.settings, self.player = folder, settings, player
        self.page: WebPage | None = None
        self.standings: dict[Course, Standing] = {}  # each is read when first needed
        self.unfinished: Board | None = None  # the classic round that is saved
        self.is_in_play = False  # `board` is under way, and must be saved
        self.saved_log = ""  # of `board`, as it was last saved or taken up
        self.is_following = False  # `board` came from another window, and has had no move here
        self.has_given_up_unfinished = True  # so that `next_maze` takes its place at once
        self.shared: Puzzle | str | None = None  # a maze or a result, which a page offers to copy
        self.menu_entry = 0
        self.next_day: date | None = None  # whose maze `next_maze` is
        self.chosen_day: date | None = None  # in the calendar, if not today

        self.click = 0, 0
        self.click_tick = 0
        self.is_dragging = False  # the button went down in the maze
        self.has_dragged = True  # since the last click, by more than a slip
        self.hover_key = 0
        self.pending_key = 0  # one that was chosen from the list of keys
        self.shows_pointer = False

        self.last_tick = 0
        self.save_due = 0.0  # on the board's clock
        self.notices: deque[Notice] = deque()  # the first one is showing
        self.notice_seconds = 0.0
        self.problems_told = 0
        self.notes: deque[Note] = deque()  # those still to be played
        self.note_end: int | None = None
