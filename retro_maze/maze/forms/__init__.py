"""Reading mazes in the forms that people keep them in. choose.py leads through the steps:

lines, json_file                from a text to numbered lines
guess, signs                    what the file's rows look like
labels                          which lines are rows, and the remarks on all that is left out
grid, drawn_lines, compass      strict parsers, which get the rows and nothing else
blocks, margins                 the ways in which a grid of signs may be meant
plan, ends                      from a reading to a maze, its entrance and its exit
"""
