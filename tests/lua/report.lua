-- Prints what the package gives as JSON, to compare with the command's: level RECIPE SEED, or world RECIPE SEED.
local drunkard = require("drunkard")

local function json(value, name)
  if type(value) == "string" then
    return ("%q"):format(value)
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
  local level = drunkard.run(recipe, { seed = seed })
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
  local region = drunkard.world(recipe, { seed = seed }):rect(-5000000000, -100, 300, 200)
  return { tiles = region:rows(), things = region.things }
end

print(json(reports[arg[1]](arg[2], tonumber(arg[3]))))
