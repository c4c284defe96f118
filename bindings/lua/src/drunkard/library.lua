-- The C library's functions and constants.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local declarations = require(folder .. "declarations")
local locate = require(folder .. "locate")

-- The registry outlives a reload of this module. So the types are declared only once, as the FFI demands, and the
-- library is never unloaded while a finaliser may still call it.
local registry = debug.getregistry()
if not registry.drunkard_library then
  local library = locate()
  ffi.cdef(declarations.text)
  registry.drunkard_library = library
end

local C = registry.drunkard_library
local version = ffi.string(C.drunkard_version())
if version ~= declarations.version then
  error(("drunkard's Lua files are of version %s, but its library is of %s"):format(declarations.version, version), 0)
end
return C
