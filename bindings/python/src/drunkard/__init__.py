"""Carves 2D tile maps: drunkard's walks, finished levels and endless worlds.

>>> level = drunkard.generate("cave", width=80, height=50, seed=7)
>>> level.tiles.shape
(50, 80)

Arrays are indexed [y, x]; points are (x, y), and rectangles (x, y, width, height).
"""

from ._batch import run_many
from ._carver import Drunkard
from ._details import Details
from ._edits import Edits, seed_from
from ._level import STYLES, Level, derive_seed, generate, spanning_tree
from ._mistakes import MAX_SEED, RecipeError
from ._native import Error, OutOfMemory, ffi, lib
from ._plans import Plans
from ._recipe import RECIPES, Recipe
from ._recipe_world import WORLDS, RecipeWorld, Whereabouts, WorldPatch
from ._rooms import DoorInfo, RoomInfo, WayIn
from ._run import RecipeLevel, run, run_stages
from ._scene import AUTOTILES, NO_TILE, Shape, autotile, autotile_masks, wall_outlines, wall_rects
from ._skin import NO_PICTURE, PaintedLayer, PictureSource, Skin
from ._survey import UNREACHABLE, Chokepoint, Flaws, Survey, Zone
from ._things import Thing
from ._values import ConnectReport, Door, LinkReport, Palette, Point, Rect, Room, Route, Stairs, TileKind, Walk
from ._world import Tracker, World, chunk_key

WALL, FLOOR, DOOR, STAIRS_UP, STAIRS_DOWN = Palette()
__version__: str = ffi.string(lib.drunkard_version()).decode()

__all__ = [
    "AUTOTILES", "DOOR", "FLOOR", "MAX_SEED", "NO_PICTURE", "NO_TILE", "RECIPES", "STAIRS_DOWN", "STAIRS_UP", "STYLES",
    "UNREACHABLE", "WALL", "WORLDS",
    "Chokepoint", "ConnectReport", "Details", "Door", "DoorInfo", "Drunkard", "Edits", "Error", "Flaws", "Level",
    "LinkReport", "OutOfMemory", "PaintedLayer", "Palette", "PictureSource", "Plans", "Point", "Recipe", "RecipeError",
    "RecipeLevel", "RecipeWorld", "Rect", "Room", "RoomInfo", "Route", "Shape", "Skin", "Stairs", "Survey", "Thing",
    "TileKind", "Tracker", "Walk", "WayIn", "Whereabouts", "World", "WorldPatch", "Zone",
    "autotile", "autotile_masks", "chunk_key", "derive_seed", "generate", "run", "run_many", "run_stages", "seed_from",
    "spanning_tree", "wall_outlines", "wall_rects",
]  # fmt: skip
