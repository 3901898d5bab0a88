"""How the path is found: a stack and a queue race through one maze. This lesson is our own."""

from collections import deque
from math import dist

from retro_maze.bgi import *
from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, generate, solve
from retro_maze.maze.searches import breadth_first, depth_first

from ..draw.board import draw_cursor
from ..draw.widgets import Hint, back_hint, draw_keys
from ..input import get_key
from ..keys import *
from ..language import tr
from ..state import Game
from ..view import moved
from .film import Film, Frame, Lesson
from .race import QUEUE, STACK, Race, Wall, draw_race, view_of
from .race_words import verdict, wall_advice


def make_frames(width: int, height: int, number: int) -> list[Frame]:
    return frames_of(generate(width, height, number), frozenset())


def frames_of(maze: Maze, opened: frozenset[Wall]) -> list[Frame]:
    runs = [list(search(maze, *maze.corners)) for search in (depth_first, breadth_first)]
    stack, queue = runs
    first_pop = next((at for at, step in enumerate(stack[1:]) if step.move == "pop"), -1)
    first_choice = next((at for at, step in enumerate(queue) if len(step.waiting) > 2), -1)
    questions, frames = {first_pop: STACK, first_choice: QUEUE}, []
    for at in range(max(map(len, runs))):
        steps = stack[min(at, len(stack) - 1)], queue[min(at, len(queue) - 1)]
        has_found = any(step.move == "found" for step in steps)
        race = Race(maze, opened, steps, questions.get(at))
        frames.append(Frame(race, asks=at in questions, gives_answer=has_found))
    return [*frames, Frame(race._replace(is_over=True), gives_answer=True)]


def own_keys() -> list[Hint]:
    return [Hint("P", tr("Guess", "猜"), VK_P), Hint("E", tr("Walls", "拆墙"), VK_E)]


def take_key(game: Game, film: Film, key: int) -> bool:
    race: Race = film.frames[film.at].picture
    if key == VK_E and not race.is_over:  # the walls are opened under the two finished paths
        film.at, game.pending_key = len(film.frames) - 1, key
    elif key == VK_E:
        open_walls(game, film)
    elif key == VK_P and not race.is_over:
        check_guess(game, film, point_at_guess(game, race))
    elif key == VK_CLICK and race.asks is not None and (guess := clicked(game, race.maze)):
        check_guess(game, film, guess)
    else:
        return False
    return True


def clicked(game: Game, maze: Maze) -> tuple[int, Cell] | None:
    """Which of the two mazes, and which cell of it."""
    cells = ((side, view_of(maze, side).cell_at(*game.click)) for side in (STACK, QUEUE))
    return next(((side, cell) for side, cell in cells if view_of(maze, side).shows(cell)), None)


def point_at_guess(game: Game, race: Race) -> tuple[int, Cell] | None:
    """The cursor runs on from the one maze into the other."""
    width = race.maze.width
    side = QUEUE if race.asks is None and race.steps[STACK].move == "found" else race.asks or STACK
    cell = race.steps[side].here
    while True:
        draw_race(race._replace(asks=side, is_pointing=True))
        draw_cursor(view_of(race.maze, side), cell, LIGHTMAGENTA)
        hints = [Hint(tr("Arrows", "方向键"), tr("Point", "指向"))]
        draw_keys([*hints, Hint("Enter", tr("This one", "就是它"), VK_ENTER), back_hint()])
        key = get_key(game)
        if key in ARROWS:
            x, y = moved(
                (side * width + cell[0], cell[1]), ARROWS[key], 2 * width, race.maze.height
            )
            side, cell = x // width, (x % width, y)
        elif key == VK_CLICK and (guess := clicked(game, race.maze)):
            return guess
        elif key in (VK_ENTER, VK_SPACE, VK_ESC):
            return None if key == VK_ESC else (side, cell)


def check_guess(game: Game, film: Film, guess: tuple[int, Cell] | None) -> None:
    if guess:
        before: Race = film.frames[film.at].picture
        film.at += 1
        race: Race = film.frames[film.at].picture
        side, cell = guess
        draw_race(race, verdict(before.steps[side], race.steps[side], cell, side == QUEUE))
        draw_keys([Hint("►", tr("Go on", "继续"), VK_RIGHT)])
        get_key(game)


def open_walls(game: Game, film: Film) -> None:
    """The cursor stands on a cell, which owns its right and its lower wall."""
    cell, key = (0, 0), NO_KEY
    while key not in (VK_ESC, VK_E):
        race: Race = film.frames[-1].picture
        draw_race(race, wall_advice(race.steps))
        draw_cursor(view_of(race.maze, STACK), cell, LIGHTMAGENTA)
        draw_keys(wall_keys())
        key, wall = get_key(game), None
        if key in ARROWS:
            cell = moved(cell, ARROWS[key], race.maze.width, race.maze.height)
        elif key in (VK_ENTER, VK_SPACE):
            wall = Wall(cell, OPEN_RIGHT if key == VK_ENTER else OPEN_DOWN)
        elif key == VK_CLICK and (place := clicked(game, race.maze)):
            view, walls = view_of(race.maze, place[0]), inner_walls(race.maze)
            wall = min(walls, key=lambda each: dist(each.middle(view), game.click))
        elif key == VK_H:
            wall = most_telling_wall(race)
        if wall in race.opened or wall in shut_walls(race.maze):
            assert wall
            cell, film.frames = wall.cell, frames_of(toggled(race.maze, wall), race.opened ^ {wall})
    film.at = len(film.frames) - 1


def wall_keys() -> list[Hint]:
    return [
        Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
        Hint("Enter", tr("Right wall", "右墙"), VK_ENTER),
        Hint("Space", tr("Lower wall", "下墙"), VK_SPACE),
        Hint("H", tr("Suggest", "推荐"), VK_H),
        Hint("Esc", tr("Done", "完成"), VK_ESC),
    ]


def inner_walls(maze: Maze) -> list[Wall]:
    rights = [Wall((x, y), OPEN_RIGHT) for x, y in maze.all_cells() if x < maze.width - 1]
    return rights + [Wall((x, y), OPEN_DOWN) for x, y in maze.all_cells() if y < maze.height - 1]


def shut_walls(maze: Maze) -> list[Wall]:
    return [w for w in inner_walls(maze) if not maze.cells[w.cell[1]][w.cell[0]] & w.bit]


def toggled(maze: Maze, wall: Wall) -> Maze:
    cells = [row.copy() for row in maze.cells]
    cells[wall.cell[1]][wall.cell[0]] ^= wall.bit
    return Maze(cells)


def most_telling_wall(race: Race) -> Wall | None:
    """The one whose opening puts the stack's path farthest behind the queue's."""

    def lead(wall: Wall) -> int:
        maze = toggled(race.maze, wall)
        deep = deque(depth_first(maze, *maze.corners), maxlen=1).pop()
        return len(deep.path) - len(solve(maze, *maze.corners))

    return max(shut_walls(race.maze), key=lead, default=None)


LESSON = Lesson(make_frames, draw_race, own_keys=own_keys, take_key=take_key)
