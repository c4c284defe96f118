-- Prints what game.c does.  Usage: game.lua RECIPE SEED
local drunkard = require("drunkard")

local WIDTH, HEIGHT = 96, 64
local recipe, seed = drunkard.recipe(arg[1]), tonumber(arg[2])
local made, left, top
if recipe.is_world then
  left, top = -40, -30
  made = drunkard.world(recipe, { seed = seed }):rect(left, top, WIDTH, HEIGHT)
else
  left, top = 0, 0
  made = drunkard.run(recipe, { seed = seed, width = WIDTH, height = HEIGHT })
end
for _, row in ipairs(made:rows()) do
  print(table.concat(row, " "))
end
for _, thing in ipairs(made.things) do
  print(("%s %.0f %d %d"):format(thing.kind, thing.id, thing.x - left, thing.y - top))
end
