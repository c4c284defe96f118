-- The main.lua of a game with no window, which keeps the package in lib/ and makes a level in two threads at once.
local RUN = [[
  -- A slow disk, so that the other thread arrives while the first is still copying the library.
  local write = love.filesystem.write
  function love.filesystem.write(...)
    love.thread.getChannel("writes"):push(true)
    require("love.timer").sleep(0.2)
    return write(...)
  end

  local drunkard = require("lib.drunkard")
  local text = tostring(drunkard.run(drunkard.load_recipe("keep.toml"), { seed = 2 ^ 40 }))
  love.thread.getChannel("levels"):push(text)
]]

local thread = love.thread.newThread(RUN)
thread:start()
assert(loadstring(RUN))()
thread:wait()
assert(not thread:getError(), thread:getError())
assert(love.thread.getChannel("writes"):getCount() <= 1, "both threads copied the library")
local levels = love.thread.getChannel("levels")
print(levels:pop())
print(levels:pop())
love.event.quit()
