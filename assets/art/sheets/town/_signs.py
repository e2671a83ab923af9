"""Capitals five pixels high, for shop signs and posters."""
from kit import Picture, grid

ROWS = """
A   B   C   D   E   F   G   H   I L   M     N    O   P   R   S   T   U   V   X   Y
.#. ##. .## ##. ### ### .## #.# # #.. #...# #..# .#. ##. ##. .## ### #.# #.# #.# #.#
#.# #.# #.. #.# #.. #.. #.. #.# # #.. ##.## ##.# #.# #.# #.# #.. .#. #.# #.# #.# #.#
### ##. #.. #.# ##. ##. #.# ### # #.. #.#.# #.## #.# ##. ##. .#. .#. #.# #.# .#. .#.
#.# #.# #.. #.# #.. #.. #.# #.# # #.. #...# #..# #.# #.. #.# ..# .#. #.# #.# #.# .#.
#.# ##. .## ##. ### #.. .## #.# # ### #...# #..# .#. #.. #.# ##. .#. ### .#. #.# .#.
"""
LETTERS = {letter: " ".join(rows) for letter, *rows in zip(*(line.split() for line in ROWS.strip().splitlines()))}
LETTERS["Q"] = ".#. #.# #.# ##. .##"
LETTERS[" "] = ". . . . ."


def lettering(text, wide=1, tall=None, paint="white"):
    """`wide` and `tall` enlarge it."""
    letters = [grid(LETTERS[letter], f"#={paint}") for letter in text]
    line, x = Picture(sum(letter.width + 1 for letter in letters) - 1, 5), 0
    for letter in letters:
        line.paste(letter, x, 0)
        x += letter.width + 1
    return line.resized(line.width * wide, 5 * (tall or wide))


def write(picture, text, middle, y, paint):
    line = lettering(text, paint=paint)
    return picture.paste(line, middle - line.width // 2, y)
