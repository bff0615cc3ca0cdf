"""Prints a made-up town as OBJ, in metres, with y up and north along -z.

Usage: town.py BLOCKS CELL, for BLOCKS x BLOCKS houses whose faces are about CELL metres wide.
"""

import math
import random
import sys

PLOT = 40


def sheet(corner, across, along, cell):
    """Prints a parallelogram as quads that face along across x along."""
    columns, rows = (max(1, round(math.hypot(*side) / cell)) for side in (across, along))
    for column in range(columns + 1):
        for row in range(rows + 1):
            ways = zip(corner, across, along)
            print("v", *(f"{c + a * column / columns + b * row / rows:.4f}" for c, a, b in ways))
    for column in range(columns):
        for row in range(rows):
            first = (column - columns - 1) * (rows + 1) + row
            print("f", first, first + rows + 1, first + rows + 2, first + 1)


def house(x, z, chance, cell):
    width, depth = chance.uniform(8, 15), chance.uniform(8, 15)
    height, turn = 8 + chance.expovariate(1 / 14), chance.uniform(-0.2, 0.2)
    cos, sin = math.cos(turn), math.sin(turn)
    plan = ((-width, -depth), (-width, depth), (width, depth), (width, -depth))
    feet = [(x + a * cos - b * sin, 0, z + a * sin + b * cos) for a, b in plan]
    walls = [[b - a for a, b in zip(feet[i], feet[(i + 1) % 4])] for i in range(4)]
    for foot, wall in zip(feet, walls):
        sheet(foot, wall, (0, height, 0), cell)
    sheet((feet[0][0], height, feet[0][2]), walls[0], walls[1], cell)


def main(blocks, cell):
    chance = random.Random(1)
    print("o ground")
    sheet((0, 0, 0), (0, 0, PLOT * blocks), (PLOT * blocks, 0, 0), cell)
    for number in range(blocks * blocks):
        print(f"o house-{number}")
        house(PLOT * (number % blocks + 0.5), PLOT * (number // blocks + 0.5), chance, cell)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(int(sys.argv[1]), float(sys.argv[2]))
