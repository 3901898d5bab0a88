"""What lasts from screen to screen, and its keeping on disk."""

from collections import deque

from retro_maze import storage
from retro_maze.maze import Puzzle, Walk

from .language import set_language, tr
from .round import Round
from .sounds import Tune, play_tune

MESSAGE_SECONDS = 5


class Game:
    def __init__(self, folder: storage.Folder, language: str | None = None) -> None:
        self.folder = folder
        self.settings = storage.load_settings(folder)
        set_language(language or self.settings.language)
        saved = storage.load_game(folder)
        self.round = Round(*saved) if saved else None
        storage.ranked_results(folder)  # read now, so that damage is noticed at the start
        self.messages: deque[str] = deque()  # for the title bar, the first one showing
        self._message_age = 0
        self._problems_told = 0
        self._spares_saved_game = False
        self._tell_problems()

    def begin(self, puzzle: Puzzle, helped: bool = False) -> None:
        self.round = Round(Walk(puzzle), helped=helped)

    def begin_or_resume(self, puzzle: Puzzle) -> None:
        """For a maze named on the command line, where nobody was asked about the saved game."""
        if self.round and self.round.is_begun and self.round.puzzle == puzzle:
            self.messages.append(
                tr("Resumed. Home starts again.", "继续上次的进度。按 Home 重来。")
            )
            return
        if self.round and self.round.is_begun:
            self._spares_saved_game = True
            self.messages.append(
                tr(
                    "Your first step here replaces the unfinished game.",
                    "走出第一步后，上次未完成的一局将被替换。",
                )
            )
        self.begin(puzzle)

    def save_round(self) -> None:
        if self.round is None or (self._spares_saved_game and not self.round.is_begun):
            return
        self._spares_saved_game = False
        if self.round.walk.is_won:
            storage.forget_game(self.folder)
        else:
            saved = storage.SavedGame(self.round.walk, self.round.seconds, self.round.helped)
            storage.save_game(self.folder, saved)
        self._tell_problems()

    def finish_round(self, round: Round) -> int | None:
        """Store a win. Returns its rank among those of its size, if it has one."""
        result = round.result()
        is_stored = result is not None and storage.add_result(self.folder, result)
        self.save_round()
        self.round = None
        if result is None or not is_stored:
            return None
        rivals = storage.ranked_results(self.folder).get((result.width, result.height), [])
        return 1 + sum(rival.pace < result.pace for rival in rivals)

    def save_settings(self) -> None:
        storage.save_settings(self.folder, self.settings)
        self._tell_problems()

    def play_sound(self, tune: Tune) -> None:
        if not self.settings.muted:
            play_tune(tune)

    def say(self, message: str) -> None:
        self.messages, self._message_age = deque([message]), 0

    def age_message(self) -> bool:
        """A second has passed. True if that was the first message's last."""
        self._message_age = self._message_age + 1 if self.messages else 0
        if self._message_age < MESSAGE_SECONDS:
            return False
        self.messages.popleft()
        self._message_age = 0
        return True

    def _tell_problems(self) -> None:
        self.messages.extend(map(problem_text, self.folder.problems[self._problems_told :]))
        self._problems_told = len(self.folder.problems)


def problem_text(problem: storage.Problem) -> str:
    texts = {
        "damaged": tr("A damaged file was set aside:", "文件损坏，已另存为"),
        "newer": tr("From a newer version, left untouched:", "来自更新的版本，未作改动："),
        "unreadable": tr("Cannot be read, left untouched:", "无法读取，未作改动："),
        "unwritable": tr("Cannot be saved; play goes on:", "无法保存，游戏照常进行："),
    }
    return f"{texts[problem.trouble]} {problem.file}"
