"""Autotiles and collision shapes from Python, against simple models."""

import functools
import itertools

import drunkard
import numpy as np
import pytest

# Clockwise from north.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
PADDING = {"solid": {"constant_values": True}, "open": {"constant_values": False}, "nearest": {"mode": "edge"}}


def noise(widths, height):
    """Masks from sparse to nearly solid. Rows are kept in words of 64, with a tile more at each end."""
    random = np.random.default_rng(height)
    return [random.random((height, width)) < share for width in widths for share in (0.3, 0.6, 0.8, 0.95)]


MASKS = [*noise([1, 2, 61, 62, 63, 64, 65, 126, 127, 130], 7), *noise([1, 9], 1), *noise([40], 40)]
MASKS += [np.ones((3, 64), bool), np.zeros((2, 2), bool), np.indices((7, 9)).sum(0) % 2 == 0]


def mask_round(ringed, x, y, name):
    if name == "dual":
        corners = {1: (1, 0), 3: (1, 1), 5: (0, 1), 7: (0, 0)}
        return sum(1 << bit for bit, (east, south) in corners.items() if ringed[y + south, x + east])
    if not ringed[y + 1, x + 1]:
        return None
    solid = [ringed[y + 1 + south, x + 1 + east] for east, south in NEIGHBOURS]
    counts = [bit % 2 == 0 or (name == "blob47" and solid[bit - 1] and solid[(bit + 1) % 8]) for bit in range(8)]
    return sum(1 << bit for bit in range(8) if solid[bit] and counts[bit])


@pytest.mark.parametrize(("name", "beyond"), list(itertools.product(drunkard.AUTOTILES, PADDING)))
def test_each_index_stands_for_the_tiles_neighbours(name, beyond):
    meanings = dict(enumerate(drunkard.autotile_masks(name))) | {drunkard.NO_TILE: None}
    for solid in MASKS:
        indices, ringed = drunkard.autotile(solid, name, beyond=beyond), np.pad(solid, 1, **PADDING[beyond])
        assert indices.shape == tuple(side + (name == "dual") for side in solid.shape)
        for (y, x), index in np.ndenumerate(indices):
            assert meanings[index] == mask_round(ringed, x, y, name)


def test_the_orders_are_as_documented():
    assert drunkard.autotile_masks("edge16") == [0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85]
    assert drunkard.autotile_masks("dual") == [2 * mask for mask in drunkard.autotile_masks("edge16")]
    blob = drunkard.autotile_masks("blob47")
    assert (len(blob), blob) == (47, sorted(set(blob)))


@pytest.mark.parametrize("name", drunkard.AUTOTILES)
def test_chunks_with_a_margin_are_seamless(name):
    world, side = drunkard.World(7), 64
    whole = drunkard.autotile(world.rect(-2 * side, -2 * side, 4 * side, 4 * side), name)
    seams = 0
    for x, y in itertools.product((-side, 0), repeat=2):
        chunk = drunkard.autotile(world.rect(x - 1, y - 1, side + 2, side + 2), name, beyond="margin")
        expected = whole[y + 2 * side :, x + 2 * side :][: len(chunk), : len(chunk)]
        assert len(chunk) == side + (name == "dual")
        assert (chunk == expected).all()
        seams += (drunkard.autotile(world.rect(x, y, side, side), name) != expected).sum()
    assert seams > 0, "without the margin"


def test_solid_tiles_are_chosen_by_threshold_or_by_value():
    tiles = np.random.default_rng(1).integers(0, 40, (9, 70))
    for how, solid in [
        ({}, tiles < 1),
        ({"threshold": 20}, tiles < 20),
        ({"solid": {3, 39}}, (tiles == 3) | (tiles == 39)),
        ({"solid": range(39, 0, -2)}, tiles % 2 == 1),
        ({"solid": []}, tiles < 0),
    ]:
        assert (drunkard.autotile(tiles, "blob47", **how) == drunkard.autotile(solid, "blob47")).all()
        assert drunkard.wall_rects(tiles.T, **how).tolist() == drunkard.wall_rects(solid.T.copy()).tolist()


def test_rectangles_cover_each_solid_tile_once():
    for solid in MASKS:
        covered = np.zeros(solid.shape, int)
        rects = drunkard.wall_rects(solid)
        for x, y, width, height in rects:
            covered[y : y + height, x : x + width] += 1
        assert (covered == solid).all()
        assert (rects[:, 2:] > 0).all()


@functools.cache
def fewest_by_search(tiles):
    if not tiles:
        return 0
    (top, left), counts = min(tiles), []
    for height in itertools.takewhile(lambda height: (top + height - 1, left) in tiles, itertools.count(1)):
        for width in itertools.count(1):
            rect = set(itertools.product(range(top, top + height), range(left, left + width)))
            if not rect <= tiles:
                break
            counts.append(1 + fewest_by_search(tiles - rect))
    return min(counts)


def test_no_search_finds_fewer_rectangles():
    random = np.random.default_rng(2)
    for _ in range(150):
        solid = random.random((6, 5)) < 0.8
        assert len(drunkard.wall_rects(solid)) == fewest_by_search(frozenset(map(tuple, np.argwhere(solid).tolist())))


def fewest_by_theorem(solid):
    """Concave corners, less the most chords that do not meet, plus shapes, less holes."""
    ringed = np.pad(solid, 1).astype(int)
    round_corner = ringed[:-1, :-1] + ringed[:-1, 1:] + ringed[1:, :-1] + ringed[1:, 1:]

    def chords(tiles, counts):
        for y, start in np.argwhere(counts == 3).tolist():
            end = start
            while tiles[y, end + 1] and tiles[y + 1, end + 1]:
                end += 1
            if end > start and counts[y, end] == 3:
                yield [(y, x) for x in range(start, end + 1)]

    across, down = list(chords(ringed, round_corner)), list(chords(ringed.T, round_corner.T))
    down_through = {(y, x): index for index, chord in enumerate(down) for x, y in chord}
    partners = {}

    def match(index, seen):
        for other in (down_through.get(corner) for corner in across[index]):
            if other is not None and other not in seen:
                seen.add(other)
                if other not in partners or match(partners[other], seen):
                    partners[other] = index
                    return True
        return False

    apart = len(across) + len(down) - sum(match(index, set()) for index in range(len(across)))
    return (round_corner == 3).sum() - apart + sum(1 - len(shape.holes) for shape in drunkard.wall_outlines(solid))


def test_larger_maps_get_the_fewest_rectangles_too():
    levels = [drunkard.generate(style, width=80, height=50, seed=3).tiles == 0 for style in drunkard.STYLES]
    for solid in MASKS + levels:
        assert len(drunkard.wall_rects(solid)) == fewest_by_theorem(solid)


def winding(corners, shape):
    """1 inside a clockwise outline, and -1 inside an anticlockwise one."""
    turns = np.zeros(shape, int)
    ends = np.roll(corners, -1, axis=0)
    is_upright = (corners == ends)[:, 0]
    assert ((corners == ends).sum(axis=1) == 1).all(), "each side runs along one axis"
    assert (is_upright != np.roll(is_upright, 1)).all(), "it turns at every corner"
    for (x, start), (_, end) in zip(corners[is_upright], ends[is_upright], strict=True):
        turns[min(start, end) : max(start, end), x:] += 1 if end < start else -1
    return turns


def test_each_outline_less_its_holes_is_one_four_way_region():
    for solid in MASKS:
        labels, count = drunkard.Drunkard(solid.astype(np.uint32)).label_regions(4)
        shapes = drunkard.wall_outlines(solid)
        found = set()
        for outline, holes in shapes:
            inside, cut_out = winding(outline, solid.shape), [winding(hole, solid.shape) for hole in holes]
            assert inside.min() >= 0
            assert all(hole.min() == -1 and hole.max() == 0 for hole in cut_out)
            label = labels[outline[0][1], outline[0][0]]
            assert (inside + sum(cut_out) == (labels == label)).all()
            found.add(label)
        assert len(shapes) == len(found) == count


def test_holes_that_touch_at_a_corner_are_one():
    solid = np.ones((4, 4), bool)
    solid[1, 1] = solid[2, 2] = False
    [(outline, [hole])] = drunkard.wall_outlines(solid)
    assert outline.tolist() == [[0, 0], [4, 0], [4, 4], [0, 4]]
    assert hole.tolist() == [[1, 1], [1, 2], [2, 2], [2, 3], [3, 3], [3, 2], [2, 2], [2, 1]]


@pytest.mark.parametrize(
    ("tiles", "how", "message"),
    [
        ([1, 0], {}, "2D array"),
        ([[0.5]], {}, "booleans or integers"),
        ([[-1]], {}, "from 0 to"),
        (np.zeros((0, 4), bool), {}, "at least one tile"),
        ([[0, 0], [0, 0]], {"beyond": "margin"}, "3x3 with a margin"),
        ([[0]], {"beyond": "wrap"}, "one of solid, open, nearest, margin"),
        ([[0]], {"name": "blob"}, "one of edge16, blob47, dual"),
        ([[0]], {"solid": [0], "threshold": 1}, "not both"),
        ([[True]], {"threshold": 1}, "says what is solid"),
    ],
)
def test_mistakes_are_named(tiles, how, message):
    with pytest.raises(drunkard.Error, match=message):
        drunkard.autotile(tiles, **{"name": "blob47"} | how)
