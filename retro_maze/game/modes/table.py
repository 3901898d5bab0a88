"""The columns of the table of modes."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.storage.courses import Kind, Standing

from ..draw.widgets import Hint
from ..state import Board, Game, Outcome, Screen
from ..themes import Theme
from ..things import Thing

Words = tuple[str, str]  # in English, and in Chinese


class Star(NamedTuple):
    label: str
    is_earned: bool


class Mode(NamedTuple):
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
    ways_on: Callable[[Board], tuple[str, str]]  # where Enter and Esc lead, in a word each
    go_on: Callable[[Game], Screen]
    play_again: Callable[[Game], Screen]
    go_back: Callable[[Board], Screen]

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
