"""How a level begins and ends, and whose adventure it is."""

from retro_maze import storage
from retro_maze.maze import Quest, make_level
from retro_maze.maze.levels import LAST_DEPTH, PLANS

from .keeping import save_progress, tell_problems
from .rounds import resume
from .state import Board, Game, Outcome, Screen


def progress_of(game: Game) -> storage.Progress:
    if game.progress is None:
        game.progress = storage.load_progress(game.folder, game.player) or storage.Progress()
        tell_problems(game)
    return game.progress


def deepest_open(progress: storage.Progress) -> int:
    finished = [depth for depth, stars in enumerate(progress.stars, 1) if stars]
    return min(max(finished, default=0) + 1, LAST_DEPTH)


def change_player(game: Game, player: storage.Player) -> None:
    """The first name to be typed takes over the adventure that was begun under none."""
    before, progress = game.player, progress_of(game)
    game.player, game.progress = player, None
    storage.save_player(game.folder, player)
    is_naming = not before.name and player.name and before.adventure == player.adventure
    if is_naming and storage.load_progress(game.folder, player) is None:
        save_progress(game, progress)
    tell_problems(game)


def begin_level(game: Game, depth: int) -> Screen:
    """The level in play is resumed."""
    progress, plan = progress_of(game), PLANS[depth - 1]
    if progress.quest and progress.quest.level.depth == depth:
        board = Board(progress.quest, plan.is_dark)
        board.seconds = progress.seconds
    else:
        board = Board(Quest(make_level(game.player.adventure, depth)), plan.is_dark)
    board.in_corridor = plan.is_corridor
    resume(game, board)
    return Screen.PLAY


def finish_level(game: Game, quest: Quest) -> Outcome:
    game.is_in_play = False
    stars = list(progress_of(game).stars)
    stars[quest.level.depth - 1] = max(stars[quest.level.depth - 1], quest.stars)
    save_progress(game, storage.Progress(tuple(stars)))
    return Outcome("level")
