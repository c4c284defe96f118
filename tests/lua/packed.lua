-- The main.lua of a game with no window, which keeps the package in lib/ and makes a level in a thread too.
local RUN = [[
  local drunkard = require("lib.drunkard")
  local text = tostring(drunkard.run(drunkard.load_recipe("keep.toml"), { seed = 2 ^ 40 }))
  love.thread.getChannel("levels"):push(text)
]]

local thread = love.thread.newThread(RUN)
thread:start()
assert(loadstring(RUN))()
thread:wait()
assert(not thread:getError(), thread:getError())
local levels = love.thread.getChannel("levels")
print(levels:pop())
print(levels:pop())
love.event.quit()
