"""Runs in an executable before the port does."""

import site
import sys

from retro_maze.bgi.packed import serve_packed_data

site.setquit()  # A script has `exit` without importing it, and a packaged one would not.
serve_packed_data(vars(sys)["_MEIPASS"])
