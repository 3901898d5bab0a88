"""What a web page shows beside the picture: keys for a finger, and a button that copies."""

from retro_maze.maze import Puzzle
from retro_maze.maze.notation import cell_text

from .draw.spots import fields, offered, words
from .keys import ARROWS
from .language import tr
from .state import Game


def update_page(game: Game) -> None:
    if game.page:
        keys = {key: label for key, label in offered if key not in ARROWS}
        game.page.show_controls([(label, key) for key, label in keys.items()], fields)
        game.page.show_words(words)
        game.page.offer_to_copy(*copy_of(game.shared))


def copy_of(shared: Puzzle | str | None) -> tuple[str, str, str]:
    """The button's label, and what it copies: in words, and as the query of a link."""
    if isinstance(shared, str):
        return tr("Copy result", "复制成绩"), shared, ""
    if not shared or shared.number is None:
        return "", "", ""
    size, number = shared.size, shared.number
    entrance, exit = cell_text(shared.entrance), cell_text(shared.exit)
    text = tr(
        f"Maze Adventure: size {size}, number {number}, entrance {entrance}, exit {exit}",
        f"迷宫探险：大小 {size}，编号 {number}，入口 {entrance}，出口 {exit}",
    )
    ends = "" if shared.has_usual_ends else f"&entrance={entrance}&exit={exit}"
    return tr("Copy link", "复制迷宫"), text, f"?size={size}&number={number}{ends}"
