"""The same as `retro-maze build`."""

import sys

from retro_maze.cli import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
