"""Small LDtk projects, and a slow, plain reading of their rules to compare ours with."""

import itertools
import json

SIDE, COLUMNS, ROWS = 8, 6, 5
ANY_VALUE = 1_000_001
TILESET = 900
# Water and lava are in a group.
VALUES = [
    {"value": 1, "identifier": "walls", "groupUid": 0},
    {"value": 2, "identifier": "water", "groupUid": 1},
    {"value": 5, "identifier": "lava", "groupUid": 1},
]
VALUE_OF = {".": 0, "#": 1, "~": 2, "L": 5}
OPAQUE = "100" * 10
uids = itertools.count(1000)


def rule(pattern, tiles, **more):
    """`tiles` is a list of choices, each of which is a list of ids."""
    size = round(len(pattern) ** 0.5)
    usual = {"active": True, "alpha": 1, "chance": 1, "breakOnMatch": True, "checker": "None", "tileMode": "Single"}
    usual |= {"flipX": False, "flipY": False, "xModulo": 1, "yModulo": 1, "outOfBoundsValue": None}
    usual |= dict.fromkeys(["xOffset", "yOffset", "tileXOffset", "tileYOffset", "pivotX", "pivotY"], 0)
    return usual | {"uid": next(uids), "size": size, "pattern": pattern, "tileRectsIds": tiles} | more


def group(*rules, **more):
    return {"uid": next(uids), "name": "Rules", "active": True, "isOptional": False, "rules": list(rules)} | more


def layer(name, kind="IntGrid", groups=(), **more):
    usual = {"uid": next(uids), "identifier": name, "type": kind, "gridSize": SIDE, "tilesetDefUid": TILESET}
    return usual | {"intGridValues": VALUES if kind == "IntGrid" else [], "autoRuleGroups": list(groups)} | more


def field(name, kind, default=None):
    chosen = default and {"id": "V_Int", "params": [default]}
    return {"uid": next(uids), "identifier": name, "__type": kind, "canBeNull": False, "defaultOverride": chosen}


def entity(name, *fields, **more):
    usual = {"uid": next(uids), "identifier": name, "width": SIDE, "height": SIDE, "pivotX": 0, "pivotY": 0}
    return usual | {"fieldDefs": list(fields)} | more


def placed(definition, x, y, **values):
    """At a pixel."""
    fields = [{"__identifier": name, "__value": value} for name, value in values.items()]
    size = {key: definition[key] for key in ("width", "height")}
    return size | {"defUid": definition["uid"], "px": [x, y], "fieldInstances": fields}


def level(name, art, layers, entities=(), **of_layers):
    """Every IntGrid layer gets the art."""
    rows = art.split()

    def instance(definition):
        cells = [VALUE_OF[symbol] for symbol in "".join(rows)] if definition["type"] == "IntGrid" else []
        head = {"layerDefUid": definition["uid"], "__cWid": len(rows[0]), "__cHei": len(rows), "intGridCsv": cells}
        return head | {"entityInstances": list(entities) if definition["type"] == "Entities" else []} | of_layers

    head = {"identifier": name, "uid": next(uids), "pxWid": len(rows[0]) * SIDE, "pxHei": len(rows) * SIDE}
    return head | {"worldX": 0, "fieldInstances": [], "layerInstances": [instance(each) for each in layers]}


def project(layers, levels=(), entities=(), level_fields=(), **more):
    tileset = {"uid": TILESET, "relPath": "art/sheet.png", "__cWid": COLUMNS, "__cHei": ROWS, "tileGridSize": SIDE}
    tileset["cachedPixelData"] = {"opaqueTiles": OPAQUE}
    defs = {"layers": layers, "entities": list(entities), "tilesets": [tileset], "levelFields": list(level_fields)}
    defs["enums"] = [{"identifier": "Mood", "values": [{"id": "Angry"}, {"id": "Calm"}]}]
    head = {"jsonVersion": "1.5.3", "defaultGridSize": SIDE, "nextUid": 50_000, "worldLayout": "Free"}
    return json.dumps(head | {"defs": defs, "levels": list(levels)} | more)


def allows(code, value):
    if abs(code) == ANY_VALUE:
        is_it = value != 0
    elif abs(code) >= 1000:
        is_it = any(each["value"] == value and each["groupUid"] == abs(code) // 1000 - 1 for each in VALUES)
    else:
        is_it = value == abs(code)
    return is_it == (code > 0)


def fits(rule, grid, x, y, across, down):
    reach = rule["size"] // 2
    for place, code in enumerate(rule["pattern"]):
        at = (x + across * (place % rule["size"] - reach), y + down * (place // rule["size"] - reach))
        value = grid.get(at, rule["outOfBoundsValue"])
        if code and (value is None or not allows(code, value)):
            return False
    return True


def is_on_the_beat(rule, x, y):
    column = x + y // rule["yModulo"] % 2 if rule["checker"] == "Horizontal" else x - rule["xOffset"]
    row = y + x // rule["xModulo"] % 2 if rule["checker"] == "Vertical" else y - rule["yOffset"]
    return column % rule["xModulo"] == 0 and row % rule["yModulo"] == 0


def stamp(rule):
    """Each tile of the rule's first choice, with its offset in pixels."""
    ids = rule["tileRectsIds"][0]

    def offsets(places, pivot, extra):
        return [int((place - min(places) - pivot * (max(places) - min(places))) * SIDE) + extra for place in places]

    across = offsets([tile % COLUMNS for tile in ids], rule["pivotX"], rule["tileXOffset"])
    return zip(
        ids, across, offsets([tile // COLUMNS for tile in ids], rule["pivotY"], rule["tileYOffset"]), strict=True
    )


def covers(rule):
    is_in_place = rule["alpha"] == 1 and rule["tileXOffset"] == rule["tileYOffset"] == 0
    return rule["breakOnMatch"] or (is_in_place and any(OPAQUE[tile] == "1" for tile in rule["tileRectsIds"][0]))


def expected_tiles(rules, rows):
    """In the order in which they are drawn, for rules that leave nothing to chance."""
    grid = {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}
    covered, tiles = set(), []
    for each in rules:
        own, ways = [], [way for way in range(4) if (each["flipX"] or not way & 1) and (each["flipY"] or not way & 2)]
        for x, y in (at for at in grid if at not in covered and is_on_the_beat(each, *at)):
            matches = [way for way in ways if fits(each, grid, x, y, 1 - 2 * (way & 1), 1 - (way & 2))]
            for way, (tile, right, down) in itertools.product(matches[: 1 if each["breakOnMatch"] else 4], stamp(each)):
                pixel = [x * SIDE + right * (1 - 2 * (way & 1)), y * SIDE + down * (1 - (way & 2))]
                source, cause = [tile % COLUMNS * SIDE, tile // COLUMNS * SIDE], [each["uid"], y * len(rows[0]) + x]
                own.append({"px": pixel, "src": source, "f": way, "t": tile, "d": cause, "a": each["alpha"]})
            if matches and covers(each):
                covered.add((x, y))
        tiles = own + tiles
    return tiles


def random_rule(random):
    size = random.choice([1, 3, 3, 5])
    codes = [1, 2, 5, 2000, ANY_VALUE]
    pattern = [random.choice(codes) * random.choice([1, -1]) * (random.random() < 2 / size**2) for _ in range(size**2)]
    first, is_stamp = random.randrange(COLUMNS * (ROWS - 1) - 2), random.random() < 0.3
    more = {key: random.random() < 0.4 for key in ("flipX", "flipY", "breakOnMatch")}
    more |= {key: random.choice([1, 1, 2, 3]) for key in ("xModulo", "yModulo")}
    more |= {key: random.choice([0, 0, 0, 1, -5]) for key in ("xOffset", "yOffset", "tileXOffset", "tileYOffset")}
    more |= {key: random.choice([0, 0.5, 1]) for key in ("pivotX", "pivotY")}
    more |= {"checker": random.choice(["None", "Horizontal", "Vertical"]), "alpha": random.choice([1, 1, 0.4])}
    if 1 in (more["xModulo"], more["yModulo"]):
        more["checker"] = "None"
    more |= {"outOfBoundsValue": random.choice([None, 0, 1, 5]), "tileMode": "Stamp" if is_stamp else "Single"}
    return rule(pattern, [[first, first + 1, first + COLUMNS] if is_stamp else [first]], **more)
