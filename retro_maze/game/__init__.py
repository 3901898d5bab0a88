"""The game, written as the C was: each screen is a function with a loop around bioskey."""
