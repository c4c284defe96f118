-- Raises an error at the line that called into this package, however deep inside it the fault was found.
local our_prefix = debug.getinfo(1, "S").source:match("^(.*)[/\\]fail%.lua$")

local function is_ours(frame)
  local rest = our_prefix and frame.source:sub(1, #our_prefix) == our_prefix and frame.source:sub(#our_prefix + 1)
  return rest and (rest == ".lua" or rest:match("^[/\\]"))
end

return function(format, ...)
  local level = 2
  local frame = debug.getinfo(level, "S")
  while frame and is_ours(frame) do
    level = level + 1
    frame = debug.getinfo(level, "S")
  end
  error(format:format(...), level)
end
