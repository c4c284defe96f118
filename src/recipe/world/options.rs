//! The options of each part of a world recipe.

use crate::stages::{AnyTile, Name, PropRules, RequiredTile, StageInfo, choice, options};

/// The tables of a world recipe that take options, each under its key. They are not stages.
pub static WORLD_PARTS: &[StageInfo] = &[
    StageInfo::of::<BiomeOptions>(
        "biome",
        "A kind of country. It needs a `name`, and may have its own `terrain` and `things`.",
    ),
    StageInfo::of::<TerrainOptions>(
        "terrain",
        "Water, chasms, plants and the like. Put it in one biome, or at the top level for all of them.",
    ),
    StageInfo::of::<ThingOptions>(
        "things",
        "Monsters, items and whatever else stands on the floor. Put them in one biome, or at the top level for all of them.",
    ),
    StageInfo::of::<LandmarkOptions>(
        "landmark",
        "A place to find. It needs a `name`, and one of `art`, a built-in `recipe` or its own `stage` list. To keep it to some biomes, list them in `biomes`.",
    ),
    StageInfo::of::<StairsRules>("stairs", "Stairs between the floors, which differ in the parameter `depth`."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    Caves,
    Rooms,
    Ruins,
    Halls,
    Open,
}

choice!(Structure { Caves: "caves", Rooms: "rooms", Ruins: "ruins", Halls: "halls", Open: "open" } else OptionValue);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Lake,
    Chasm,
    River,
    Patches,
    Scatter,
}

choice!(Shape { Lake: "lake", Chasm: "chasm", River: "river", Patches: "patches", Scatter: "scatter" } else OptionValue);

impl Shape {
    /// The options that it reads, besides `tile`.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::Lake | Self::Chasm => &["size", "every", "shore", "bridge"],
            Self::River => &["width", "apart", "shore", "bridge"],
            Self::Patches => &["size", "share"],
            Self::Scatter => &["share"],
        }
    }
}

/// The options that may follow the distance from the origin.
pub const GRADUAL: [&str; 8] = ["weight", "openness", "loop_share", "every", "share", "kind", "group", "width"];

options! {
    #[derive(Clone, Copy, Debug)]
    pub struct BiomeOptions {
        /// How much of the world it covers, against the other biomes' weights.
        #[option(default = 1.0, from = 0, to = 1000000)]
        pub weight: f64,
        /// About how far it is across one stretch of it, in tiles.
        #[option(default = 160, from = 32, to = 100000)]
        pub size: u32,
        /// How it is built: as tunnels and chambers, rooms and corridors, broken buildings, pillared halls or open
        /// ground.
        #[option(default = Structure::Caves)]
        pub structure: Structure,
        /// How large its chambers, rooms and clearings are.
        #[option(default = 0.5, from = 0, to = 1)]
        pub openness: f64,
        /// The share of neighbours that are joined although they need not be.
        #[option(default = 0.1, from = 0, to = 1)]
        pub loop_share: f64,
        /// What is solid, such as trees in a forest. It must be unwalkable. By default, wall.
        #[option(default = AnyTile(None))]
        pub wall: AnyTile,
        /// What is open. By default, floor.
        #[option(default = None)]
        pub floor: Option<u32>,
    }
}

options! {
    #[derive(Clone, Copy, Debug)]
    pub struct TerrainOptions {
        /// What it is made of. Patches must be walkable.
        #[option(default = RequiredTile(0))]
        pub tile: RequiredTile,
        /// A lake or a chasm with a way round it; a river with banks and bridges; patches of floor; or single tiles.
        #[option(default = Shape::Lake)]
        pub shape: Shape,
        /// About how wide the largest lake or patch is, or how long a chasm, in tiles.
        #[option(default = 24, from = 6, to = 64)]
        pub size: u32,
        /// There is one lake or chasm for each this many tiles, or fewer where they would overlap. 0 gives none.
        #[option(default = 8000)]
        pub every: u32,
        /// About how much of the floor patches or single tiles cover. Unwalkable tiles never block a way, so are fewer.
        #[option(default = 0.1, from = 0, to = 1)]
        pub share: f64,
        /// A river's width. With 0, there is none.
        #[option(default = 4, from = 0, to = 12)]
        pub width: u32,
        /// About how far it is from one river to the next.
        #[option(default = 500, from = 200, to = 100000)]
        pub apart: u32,
        /// The tile of the way round a lake or a chasm, or of a river's banks. By default, the biome's floor.
        #[option(default = None)]
        pub shore: Option<u32>,
        /// The tile of its bridges, which cross a river, or carry the way round a lake over earlier terrain. By
        /// default, the tile `bridge` if the recipe has it, or else floor.
        #[option(default = None)]
        pub bridge: Option<u32>,
    }
}

options! {
    #[derive(Clone, Copy)]
    pub struct ThingOptions<'a> {
        /// What they are, for the game to read. With a list or odds, each thing picks its own.
        #[option(default = Name::One("thing"))]
        pub kind: Name<'a>,
        /// Their properties, for the game to read. Each thing picks its own from any range or list.
        #[option(default = PropRules::NONE)]
        pub props: &'a PropRules,
        /// There is one for each this many tiles, or fewer where there is little floor. 0 gives none.
        #[option(default = 1000)]
        pub every: u32,
        /// The kind of place.
        #[option(default = Footing::Anywhere)]
        pub spot: Footing,
        /// The most things in a group. The smallest groups have half as many. `every` then counts groups.
        #[option(default = 1, from = 1, to = 25)]
        pub group: u32,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    Anywhere,
    InTheOpen,
    ByAWall,
}

choice!(Footing { Anywhere: "anywhere", InTheOpen: "in_the_open", ByAWall: "by_a_wall" } else OptionValue);

options! {
    #[derive(Clone, Copy, Debug)]
    pub struct LandmarkOptions {
        /// There is one for each this many tiles, or fewer where they would be too close or would overlap something. 0
        /// gives none.
        #[option(default = 100000)]
        pub every: u32,
        /// The least distance between the middles of two, in tiles on either axis.
        #[option(default = 0, from = 0, to = 100000)]
        pub spacing: u32,
        /// Turn and mirror them at random.
        #[option(default = true)]
        pub turn: bool,
    }
}

options! {
    #[derive(Clone, Copy, Debug)]
    pub struct StairsRules {
        /// There is one way down for each this many tiles.
        #[option(default = 40000, from = 256)]
        pub every: u32,
        /// The highest floor, which has no way up.
        #[option(default = 1)]
        pub top: u32,
        /// The lowest floor, which has no way down.
        #[option(default = 1000000)]
        pub bottom: u32,
    }
}
