//! Every way a call can fail. `bindings/c` reads the table to write the C status codes.

use core::ffi::CStr;
use core::fmt;

/// The result of a call that can fail.
pub type Result<T> = core::result::Result<T, Error>;

macro_rules! errors {
    ($($code:literal $name:ident $message:literal)*) => {
        /// Why a call failed. The discriminant is the C status code, and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[repr(i32)]
        pub enum Error {
            $(#[doc = $message] $name = $code,)*
        }

        impl Error {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the argument at fault and what it may be.
            pub fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => const { c_string(concat!($message, "\0")) },)*
                }
            }
        }
    };
}

errors! {
    1 OutOfMemory "out of memory"
    2 NullHandle "the handle must not be NULL"
    3 NullArgument "a required pointer argument is NULL"
    4 BufferTooSmall "len is less than the buffer must hold"
    5 BufferOverlap "an output buffer must not overlap the tiles or an input"
    6 OptionsSize "options.size is wrong: fill the options with their _init function, passing sizeof options"
    7 Flag "a bool option must be 0 or 1"
    8 MapSize "width, height and width x height must each be at most 2^30"
    9 TileCount "tiles must hold width x height values"
    10 Generator "generator must be CMWC (0) or xorshift (1)"
    11 SeedWords "words must hold exactly 4096 values"
    12 Length "a length or count is larger than any array can be"

    13 OptionValue "an option is out of its range"

    20 Neighbours "neighbours must be 4, 8 or 6"
    21 OffMap "a point or rectangle must lie on the map"
    22 Area "area must be all zeros, or a rectangle of at least one tile inside the bounds"
    23 Palette "the palette's wall must be below the open threshold, and the other tiles that it places at or above it"
    24 Costs "costs must name each tile once, with a cost from 0 (impassable) to 10000"
    25 CrossingTile "crossing_tile must be 0, or at or above the open threshold"
    26 NoPath "there is no path between the points"
    27 NoFloor "stairs need two tiles of plain floor that are joined, not locked and not beside a door; a stair that is there already must be joined to one"
    28 StepWeight "weight must be from 0 to 1"
    29 NoStairs "no stairs have been placed, or one has been overwritten"

    30 ArtEncoding "art must be UTF-8"
    31 ArtEmpty "art must hold at least one tile"
    32 ArtSymbol "art holds a character that is not in the legend"
    33 Rotation "quarter_turns must be from 0 to 3"
    34 Placement "placement must be anywhere (0), in rock (1) or at a point (2)"
    35 NoRoom "the vault fits nowhere in the area"
    36 ArtIndent "art that is indented with tabs must have the same tabs before every row"

    40 OpenShare "open_share must be from 0 to 1"
    41 CaveWeight "a cave's weight must be from 0.55 to 1"
    42 Brush "brush must be dot (0), plus (1), square (2) or round (3)"
    43 Symmetry "symmetry must be none (0), left-right (1), top-bottom (2) or both (3)"
    44 Start "start must be inside the area, or (-1, -1) for its centre"
    45 TurnChance "turn_chance must be from 0 to 1"
    46 LongestRun "longest_run must be at least 1"
    47 Steps "steps must be at most 2^28"
    48 RoomChance "room_chance must be from 0 to 1"
    49 RoomSize "min_room must be at least 1, and max_room from min_room to 4096"
    50 Gap "gap must be from 1 to 4096"
    51 DiscShare "disc_share must be from 0 to 1"
    52 MainShare "main_share must be from 0 to 1"
    53 RoomCount "count must be at most 4096, or 16 times the number of rooms that fill the area"
    54 Radius "a radius must be finite and not negative"
    55 LoopShare "loop_share must be from 0 to 1"
    56 Corridors "corridors must be A* (0) or L-shaped (1)"
    57 DoorShare "door_share must be from 0 to 1"
    58 Fill "fill must be from 0 to 1"
    59 Rule "birth and survival must each be below 512: a bit for each count from 0 to 8"
    60 Generations "generations must be at most 1000"
    61 DeadEnds "braid and prune must each be from 0 to 1, and add up to at most 1"
    62 RoomShape "a room's shape must be rectangle (0) or disc (1)"
    63 RoomBounds "a room must have at least one tile, and lie inside the map's outermost tiles"
    64 Coordinates "coordinates must be finite"
    65 Style "style must be cave, walker, scatter, rooms, bsp, cellular, maze or mixed (0 to 7)"
    66 TurnSpacing "turn_spacing must be from 1 to 64"
    67 LevelSize "a level needs a map of at least 8x8"
    68 RoomLocked "a room must have a tile that is not locked wall"

    80 WorldStyle "a world's style must be cave (0) or rooms (1)"
    81 ChunkSize "chunk_size must be from 16 to 4096"
    82 WorldRange "a position, and all of a chunk or rectangle, must be from -2^34 up to 2^34 tiles on each axis"
    83 WorldDensity "a world's density must be from 0 to 1"
    84 WorldTiles "a world's wall tile must differ from its floor and door tiles"
    85 ViewFacing "a view's facing must be finite and not (0, 0)"
    86 ViewAngle "a view's angle must be from 0 to 360 degrees"
    87 ViewDistance "a view's `distance` and `around` must each be from 0 to 256 chunks"

    90 Recipe "the recipe has a mistake"
    91 Unmet "no attempt gave a level that the recipe accepts, though another seed may"
    92 Seed "a recipe's seed must be from 0 to 2^53 - 1"
    93 RecipeSize "the map is smaller than the recipe's min_size"
    94 UnknownName "no recipe, tile or option has that name"
    95 TextEncoding "names and values must be UTF-8"
    96 GateBypassed "digging opened a way round a gate or a secret door"
    97 TooNarrow "the passages could not be made wide enough for a creature of the recipe's `body`"
    98 UpTaken "the up stairs cannot go at the recipe's `up`: that tile is locked, or a vault or a lock keeps them elsewhere"
    99 Cancelled "the run was cancelled"

    100 ExampleSolid "the example has no walkable tile"
    101 ExampleSize "the example has over 4096 different windows, or over 2^20 tiles; try a smaller window, fewer kinds of tile, or no turning"
    102 ExampleRigid "the example's windows fit together in too few ways to fill the area; try a smaller window, or a larger example"
    103 ExampleApart "the example shows no way to join one space to another; try more doorways and passages in it, or a smaller window"
    104 ExampleShare "no joined level came out about as open as the example; try more passages in it, a smaller window, or a larger area"
    105 ExampleWork "no level was found within the limit of work for an area of this size, though another seed may succeed; try a smaller window, fewer kinds of tile, no turning, or more effort"
    106 EndlessRules "its rules made 100 changes for each tile of the area and still match, so they may never finish; give it `steps`, or look for a rule that undoes another"

    110 RoomTooLarge "a room is wider or higher than the rock in the area"
    111 RoomsTooMany "the rooms and their walls need more tiles than there is rock in the area"
    112 NoArrangement "no layout of the rooms and their corridors was found that fits the rock in the area: give them more space"
    113 UpOutsideRoom "the room with the up stairs cannot be placed over the recipe's `up`, because there is too little rock there in its area"

    120 NotAWorld "this recipe makes a level, not an endless world, because it has no `[[biome]]`"
    121 NotALevel "this recipe makes an endless world, not a level"
    122 UnknownLandmark "the recipe has no landmark of that name; stairs_up and stairs_down are allowed too"
    123 NoLandmark "this floor has no landmark of that name, or none for a very long way"

    130 Autotile "an autotile set must be edge16 (0), blob47 (1) or dual (2)"
    131 Beyond "beyond must be solid (0), open (1), nearest (2) or margin (3)"
    132 SceneSize "a scene needs at least one tile, or 3x3 with a margin"

    133 Part "part must be things (0), notes (1), rooms (2) or doors (3)"
    134 ValueType "a value's type must be one of enum drunkard_value_type"
    135 SettingSize "settings may nest only 40 deep, and hold only as much as a recipe of 1 MiB"

    140 DistanceLimit "limit must be 0 or more; infinity sets none"

    150 PaintSize "painting needs at least one tile, inside any margin"
    151 PaintedValue "a tile that is painted may have a value of at most 131072"
    152 PicturesInACell "one layer of a skin may put only 32 pictures in a cell; let more of its paints cover their cells"
    153 NoPicture "the skin has no such picture"
    154 EditsText "this is not the text of saved edits, or it comes from a newer drunkard"
    155 ThingKind "a thing's kind must be 1 to 64 printable characters"
    156 EditedTile "an edited tile must be one of the recipe's; if the edits were saved, give the recipe its old tiles back"
}

pub(crate) const fn c_string(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("a message holds a NUL"),
    }
}

impl Error {
    /// Fails with this error unless `condition` holds.
    pub(crate) fn unless(self, condition: bool) -> Result<()> {
        if condition { Ok(()) } else { Err(self) }
    }

    /// Fails with this error unless `share` is from 0 to 1.
    pub(crate) fn unless_share(self, share: f64) -> Result<()> {
        self.unless((0.0..=1.0).contains(&share))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message().to_str().unwrap_or_default())
    }
}

impl core::error::Error for Error {}
