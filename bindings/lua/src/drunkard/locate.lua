-- Finds and opens the native library that lies beside this file, on disk or inside a LÖVE game's archive.
local ffi = require("ffi")

local PLATFORMS = {
  ["Linux x64"] = "linux-x86_64",
  ["Linux arm64"] = "linux-aarch64",
  ["Windows x64"] = "windows-x86_64",
  ["OSX arm64"] = "macos-arm64",
  ["OSX x64"] = "macos-x86_64",
}
local FILE_NAMES = { Windows = "drunkard.dll", OSX = "libdrunkard.dylib" }

local platform = PLATFORMS[ffi.os .. " " .. ffi.arch] or (ffi.os .. "-" .. ffi.arch):lower()
local file_name = FILE_NAMES[ffi.os] or "libdrunkard.so"
local our_folder = debug.getinfo(1, "S").source:match("^@(.*)[/\\]") or "drunkard"
local packaged = ("%s/native/%s/%s"):format(our_folder, platform, file_name)
local filesystem = love and love.filesystem

-- LÖVE's paths are UTF-8, but on Windows ffi.load reads them in the local code page, and so would fail for a player
-- whose name is not ASCII. Once Windows has loaded a library, its bare name finds it.
local function load_utf8(path)
  if ffi.os ~= "Windows" then
    return ffi.load(path)
  end
  -- Under names of our own, so as not to clash with the game's declarations.
  ffi.cdef([[
    int drunkard_widen(unsigned, unsigned long, const char *, int, wchar_t *, int) __asm__("MultiByteToWideChar");
    void *drunkard_load_wide(const wchar_t *) __asm__("LoadLibraryW");
  ]])
  local UTF8 = 65001
  local wide = ffi.new("wchar_t[?]", #path + 1)
  ffi.C.drunkard_widen(UTF8, 0, (path:gsub("/", "\\")), -1, wide, #path + 1)
  if ffi.C.drunkard_load_wide(wide) == nil then
    error("Windows cannot load " .. path, 0)
  end
  return ffi.load(file_name)
end

-- Another copy of the game may be running the file, so it is replaced whole, never written in place.
local function replace(name, bytes)
  if ffi.os == "Windows" then
    -- Windows renames nothing over a file, but neither does it let a running library be written.
    assert(filesystem.write(name, bytes))
    return
  end
  local save_folder = filesystem.getSaveDirectory() .. "/"
  local draft = ("%s.%p.%d"):format(name, {}, os.time())
  assert(filesystem.write(draft, bytes))
  assert(os.rename(save_folder .. draft, save_folder .. name))
end

-- While LÖVE makes a game's save folder, another thread's writes land in the player's home folder instead.
local function one_thread_at_a_time(job)
  if love.thread then
    love.thread.getChannel("drunkard-native"):performAtomic(job)
  else
    job()
  end
end

-- No system loads a library from inside an archive, so a copy goes into the game's save folder.
local function load_copy()
  local copy_folder = "drunkard-native/" .. platform
  local copy = copy_folder .. "/" .. file_name
  one_thread_at_a_time(function()
    local bytes = assert(filesystem.read(packaged))
    if filesystem.read(copy) ~= bytes then
      assert(filesystem.createDirectory(copy_folder), "the save folder cannot be written")
      replace(copy, bytes)
    end
  end)
  return load_utf8(filesystem.getSaveDirectory() .. "/" .. copy)
end

local function ways_to_load()
  local ways = {}
  if filesystem and filesystem.getInfo(packaged) then
    ways[1] = function() return load_utf8(filesystem.getRealDirectory(packaged) .. "/" .. packaged) end
    ways[2] = load_copy
  else
    ways[1] = function() return ffi.load(packaged) end
  end
  if filesystem then
    ways[#ways + 1] = function() return load_utf8(filesystem.getSourceBaseDirectory() .. "/" .. file_name) end
  end
  return ways
end

return function()
  local reasons = {}
  for _, way in ipairs(ways_to_load()) do
    local loaded, result = pcall(way)
    if loaded then
      return result
    end
    reasons[#reasons + 1] = tostring(result)
  end
  error(("drunkard cannot load its library for %s, %s:\n  %s"):format(platform, packaged,
    table.concat(reasons, "\n  ")), 0)
end
