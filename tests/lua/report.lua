-- Prints what the package gives as JSON, to compare with the command's: level RECIPE SEED, or world RECIPE SEED.
-- With painted SKIN TEXT..., it prints what tests/painted.py asks for.
local drunkard = require("drunkard")

local function json(value, name)
  if type(value) == "string" then
    return (("%q"):format(value):gsub("\n", "n"))
  elseif type(value) == "number" then
    return ("%.17g"):format(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  if name ~= "props" and (value[1] ~= nil or next(value) == nil) then
    for place, item in ipairs(value) do
      parts[place] = json(item)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    table.insert(parts, json(tostring(key)) .. ":" .. json(item, key))
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

local reports = {}

function reports.level(recipe, seed)
  local level = drunkard.run(recipe, { seed = tonumber(seed) })
  local autotiles = {}
  for _, set in ipairs({ "edge16", "blob47", "dual" }) do
    local masks = drunkard.autotile_masks(set)
    autotiles[set] = { indices = level:autotile(set):rows(), masks = { masks[0], unpack(masks) } }
  end
  return {
    tiles = level:rows(), text = (tostring(level):gsub("\n", "/")), things = level.things, rooms = level.rooms,
    all_rooms = level.all_rooms, all_doors = level.all_doors, notes = level.notes,
    links = level.links, doors = level.doors, stairs = level.stairs,
    autotiles = autotiles, rects = level:wall_rects(), outlines = level:wall_outlines(),
  }
end

function reports.world(recipe, seed)
  local region = drunkard.world(recipe, { seed = tonumber(seed) }):rect(-5000000000, -100, 300, 200)
  return { tiles = region:rows(), things = region.things }
end

local function each(list, convert)
  local converted = {}
  for place, item in ipairs(list) do
    converted[place] = convert(item)
  end
  return converted
end

local function flat(grid)
  local numbers = {}
  for cell = 1, grid.width * grid.height do
    numbers[cell] = grid.data[cell - 1]
  end
  return numbers
end

local function plain(layer)
  local nudges = layer.nudges
  layer.nudges = nudges ~= nil and { x = flat(nudges.x), y = flat(nudges.y), opacity = flat(nudges.opacity) }
  layer.pictures = flat(layer.pictures)
  layer.flips = flat(layer.flips)
  layer.index_in_skin = layer.index_in_skin - 1
  return layer
end

function reports.painted(skin_file, ...)
  local skin = drunkard.load_skin(skin_file)
  local default = drunkard.load_skin("skin.toml")
  local x, y = -2 ^ 33, 77
  local edits = drunkard.edits()
  local upper = drunkard.world("underworld", { seed = 7 }):with_edits(edits)
  local lower = drunkard.world("underworld", { seed = 7, set = { depth = 2 } }):with_edits(edits)
  for step = 0, 99 do
    edits:set_tile(upper, x + step, y + step, "water")
    edits:set_tile(lower, x + step, y + 5, lower.tile_kinds.lava.value)
  end
  edits:take(upper:rect(x, y, 150, 100).things[1])
  local reloaded = upper:with_edits(drunkard.edits(edits:save()))

  local forest = drunkard.run("forest", { seed = 7 })
  local own_tiles = drunkard.map({ { 0, 1, 2, 3 }, { 4, 5, 6, 1 } })
  return {
    pinned = each(skin:paint(forest, { origin = { x, y }, seed = 2 ^ 53 - 1 }), plain),
    changed = each(skin:paint(forest, { changed = { x = 30, y = 20, width = 3, height = 2 } }), plain),
    furnished = each(default:paint(drunkard.run("sewers", { seed = 7 })), plain),
    own_tiles = each(default:paint(own_tiles, { beyond = "nearest" }), plain),
    world = each(skin:paint_world(upper, x, y, 150, 100, { seed = 3 }), plain),
    saved = edits:save(),
    things_left = each(reloaded:rect(x, y, 150, 100).things, function(thing) return thing.id end),
    text_seeds = each({ ... }, drunkard.seed_from),
    number_seeds = each({ -0, 7ULL, -7LL, 2 ^ 53 - 1, 2 ^ 53, -2 ^ 63, 2 ^ 100 }, drunkard.seed_from),
    hero = default:locate(default:thing_picture("hero")),
    facts = { skin.tile_width, skin.tile_height, skin.margin, skin.isometric },
  }
end

print(json(reports[arg[1]](unpack(arg, 2))))
