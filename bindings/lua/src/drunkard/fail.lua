-- Raises an error at the line that called into this package, however deep inside it the fault was found.
local our_prefix = debug.getinfo(1, "S").source:match("^(.*)[/\\]fail%.lua$")

local function is_ours(frame)
  local rest = our_prefix and frame.source:sub(1, #our_prefix) == our_prefix and frame.source:sub(#our_prefix + 1)
  return rest and (rest == ".lua" or rest:match("^[/\\]"))
end

-- `level` counts from here, which is one deeper than the function below.
local function is_our_pcall(frame, level)
  local caller = frame.what == "C" and debug.getinfo(level + 1, "S")
  return caller and is_ours(caller)
end

return function(format, ...)
  local level = 2
  local frame = debug.getinfo(level, "S")
  while frame and (is_ours(frame) or is_our_pcall(frame, level + 1)) do
    level = level + 1
    frame = debug.getinfo(level, "S")
  end
  error(format:format(...), level)
end
