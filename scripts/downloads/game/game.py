"""Prints what game.c does. Usage: RECIPE SEED"""

import sys

import drunkard

WIDTH, HEIGHT, LEFT, TOP = 96, 64, -40, -30

name, seed = sys.argv[1], int(sys.argv[2])
if name in drunkard.WORLDS:
    made, left, top = drunkard.RecipeWorld(name, seed=seed).rect(LEFT, TOP, WIDTH, HEIGHT), LEFT, TOP
else:
    made, left, top = drunkard.run(name, width=WIDTH, height=HEIGHT, seed=seed), 0, 0
for row in made.tiles:
    print(*row)
for thing in made.things:
    print(thing.kind, thing.id, thing.x - left, thing.y - top)
