-- Stands in as main.lua, and saves a level as the sample game draws it. Its arguments are a recipe's file, a seed, and
-- the picture's file.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

local drunkard = require("drunkard")
local Patch = require("patch")
local art = require("art")

function love.load(arguments)
  local recipe = drunkard.parse_recipe(assert(io.open(arguments[1])):read("*a"))
  local level = drunkard.run(recipe, { seed = tonumber(arguments[2]) })
  local canvas = love.graphics.newCanvas(level.width * art.TILE, level.height * art.TILE)
  canvas:renderTo(function()
    love.graphics.scale(art.TILE)
    local patch = Patch.new(level, art.skin:paint(level), love.physics.newWorld(0, 0), drunkard.edits())
    patch:draw_tiles()
    patch:draw_things()
  end)
  local file = assert(io.open(arguments[3], "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  love.event.quit()
end
