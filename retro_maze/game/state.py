"""The game's structs. They point to each other, so they stand together."""

from collections import deque
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, cast

from retro_maze.maze import Cell, Direction, Puzzle, Quest, Recipe, Walk
from retro_maze.maze.hunt import Hunt
from retro_maze.storage import Folder, Player, Settings
from retro_maze.storage.courses import Course, Kind, Standing

from .draw.widgets import Hint, Notice
from .themes import CLASSIC_THEME, Theme
from .things import Thing
from .tunes import Note
from .view import Box, fit_view, way_between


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

    def show_words(self, words: dict[str, str]) -> None: ...

    def refused_files(self) -> list[str]: ...


class Outcome(NamedTuple):
    kind: Literal["ranked", "helped", "own maze", "won before", "unsaved", "stars"]
    rank: int = 0
    run_of_days: int = 0  # after the maze or the puzzle of a day


class Look:
    """How a round is shown. None of it is saved."""

    def __init__(self, walk: Walk, has_pictures: bool, lantern: bool) -> None:
        self.view = fit_view(walk.puzzle.maze, walk.position, has_pictures)
        self.theme, self.lantern = CLASSIC_THEME, lantern
        self.name_seconds = 0.0  # for which the level's name still shows
        self.in_corridor = False
        self.is_corridor_level = False  # so that the view from above is help
        self.facing = first_facing(walk)
        self.guide: dict[Cell, Cell] = {}  # a hint or the solution: each cell's next cell
        self.shows_solution = False
        self.last_bump: tuple[Cell, Direction] | None = None
        self.pointing: tuple[Cell, Cell | None] | None = None  # a cursor, and any entrance placed


class Board:
    """A round: one attempt at one maze."""

    series: "Series"  # a level or a puzzle is one of a series,
    course: Course  # in a certain adventure,
    depth: int  # at a certain place

    def __init__(self, mode: "Mode", walk: Walk, lantern: bool = False) -> None:
        self.mode, self.walk, self.look = mode, walk, Look(walk, mode.has_pictures, lantern)
        self.seconds, self.helped = 0.0, False
        self.by_lantern = True  # until a step is made without it
        self.day: date | None = None  # see modes/daily.py
        self.is_late = False  # it was begun after that day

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


Words = tuple[str, str]  # in English, and in Chinese


class Star(NamedTuple):
    label: str
    is_earned: bool


class Mode(NamedTuple):
    """The columns of the table of modes."""

    # Playing
    screen: Screen  # whose ladder of keys plays it
    keys: Callable[[], list[Hint]]  # what F1 lists; no other command works
    fresh_walk: Callable[[Board, Puzzle], Walk]
    save: Callable[[Game, Board], None]
    kind: Callable[[Board], str]  # of its course, if it has one: the menu's Continue offers it next
    file: Callable[[Game], str]  # in which the board in play is saved
    stored_board: Callable[[Game, Board], Board | None]  # what is saved in place of this one
    is_timed: bool

    # Help
    cost_of_help: Callable[[Game], str]  # empty if nothing is left to lose
    note_help: Callable[[Game, Board], None]
    has_one_solution: bool  # else Space shows the way to the next thing needed

    # The screen
    title: Callable[[Game], tuple[str, str]]  # and the words beside it
    has_pictures: bool  # a face for the player, and cells large enough for one
    has_grid: bool
    shows_entrance: bool
    things: Callable[[Board], dict[Cell, Thing]]
    draw_gauges: Callable[[Board], None]
    draw_progress: Callable[[Board], None]  # what a step changes in them, besides its count
    third_button: Callable[[Board], Hint]
    space_does: Words
    esc_does: Words

    # The end
    finish: Callable[[Game], Outcome]
    shortest: Callable[[Board], int]
    stars: Callable[[Board], list[Star]]
    enter_does: Words  # after a win
    go_on: Callable[[Game], Screen]
    play_again: Callable[[Game], Screen]
    go_back: Callable[[Game], Screen]

    def takes(self, key: int) -> bool:
        return any(hint.key == key for hint in self.keys())


class Series(NamedTuple):
    """Twenty of one mode in a row, with their map and their ending."""

    mode: Mode
    kind: Kind
    name: Words
    title: Words  # of one of them, with {} for its depth
    how_many: Words
    stories: Callable[[], list[tuple[str, str]]]  # for each depth, a name and one line
    set_up: Callable[[Board], None]
    open_ahead: int  # how many are open beyond the deepest that is won

    map: Screen
    road: list[Cell]
    road_color: int
    ground: tuple[int, int]  # a colour, and its fill
    theme: Callable[[int], Theme]
    draw_contents: Callable[[int], None]  # of the one at that depth, under the map
    under_way: Callable[[Standing], str]

    ending: Screen
    draw_ending: Callable[[str, tuple[int, ...], int], None]
