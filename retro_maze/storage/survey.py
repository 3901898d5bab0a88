"""Opening all that a folder holds, to learn whether any of it is damaged."""

from .courses import load_standing, stored_courses
from .folder import Folder
from .players import heir_of, known_names, last_played
from .saved_game import parse_round, round_file
from .settings import load_settings


def open_everything(folder: Folder) -> None:
    """What is wrong ends up in `folder.problems`."""
    load_settings(folder)
    heir_of(folder)
    for name in ("", *known_names(folder)):  # which reads the results and the days
        last_played(folder, name)
    for file in (round_file(""), *folder.names_in("games")):
        folder.load(file, parse_round)
    for course in stored_courses(folder):
        load_standing(folder, course)
