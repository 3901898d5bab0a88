import sys

from retro_maze.cli import main

sys.exit(main())
