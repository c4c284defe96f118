-- A level from LuaJIT, as in LÖVE.  Usage: luajit level.lua SEED
local ffi = require("ffi")

ffi.cdef([[
struct drunkard;
struct drunkard *drunkard_create(unsigned *tiles, unsigned width, unsigned height);
void drunkard_destroy(struct drunkard *drunk);
void drunkard_seed(struct drunkard *drunk, unsigned seed);
int drunkard_style_from_name(const char *name, unsigned *style);
int drunkard_generate(struct drunkard *drunk, unsigned style, const void *options);
const char *drunkard_status_message(int status);
]])
local lib = ffi.load("drunkard")

local function check(status)
    if status ~= 0 then error(ffi.string(lib.drunkard_status_message(status)), 2) end
end

local width, height = 72, 24
-- The handle does not keep the tiles alive: hold on to both.
local tiles = ffi.new("unsigned[?]", width * height)
local map = ffi.gc(lib.drunkard_create(tiles, width, height), lib.drunkard_destroy)
if arg[1] then lib.drunkard_seed(map, tonumber(arg[1])) end

local style = ffi.new("unsigned[1]")
check(lib.drunkard_style_from_name("mixed", style))
check(lib.drunkard_generate(map, style[0], nil))

local symbols = { [0] = "#", ".", "+", "<", ">" }
for i = 0, width * height - 1 do
    io.write(symbols[tiles[i]], i % width == width - 1 and "\n" or "")
end
