"""The game, written as the C program was. Start at main.py; play.py is one round."""
