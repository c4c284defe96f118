-- examples/cave.c and examples/plans.c, line for line: cave SEED, or plans SEED.
local drunkard = require("drunkard")

local FLOOR = 1
local MOSS = 2
local examples = {}

function examples.cave(seed)
  local carver = drunkard.carver(72, 20, seed)
  carver:set_border(true)
  carver:start_fixed(36, 10)
  carver:mark_1(FLOOR)
  carver:flush_marks()
  while carver:percent_opened() < 0.4 do
    carver:start_random()
    carver:target_random_opened()
    while not carver:is_on_opened() do
      carver:mark_plus(FLOOR)
      carver:step_to_target(0.7)
    end
    carver:flush_marks()
  end
  return carver
end

local function mossy_grotto(carver)
  -- The library's patterns must outlive a collection in the middle of the plan.
  collectgarbage()
  carver:start_random_opened()
  carver:mark_circle(carver:rng_range(1, 3), MOSS)
  carver:flush_marks()
end

function examples.plans(seed)
  local carver = drunkard.carver(72, 24, seed)
  carver:carve_plans(drunkard.plans({ min_percent_open = 0.35 })
    :add_cave(2, FLOOR, 0.5)
    :add_room_and_corridor(20, FLOOR, 2, 3)
    :add_pattern(1, mossy_grotto))
  return carver
end

for _, row in ipairs(examples[arg[1]](tonumber(arg[2])):rows()) do
  print((table.concat(row):gsub("%d", { ["0"] = "#", ["1"] = ".", ["2"] = '"' })))
end
