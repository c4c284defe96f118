//! The stages, sorted by the job that they do in a recipe.

use drunkard::{STAGES, StageInfo};

/// One job in making a level. The first of its stages is the one that we recommend.
pub struct Job {
    pub title: &'static str,
    /// What the job is, and why it comes where it does.
    pub help: &'static str,
    stage_names: &'static [&'static str],
}

impl Job {
    pub fn stages(&self) -> impl Iterator<Item = &'static StageInfo> {
        self.stage_names.iter().filter_map(|&name| STAGES.iter().find(|stage| stage.name == name))
    }
}

/// In the order that gives the best levels.
pub const JOBS: &[Job] = &[
    Job {
        title: "Place rooms that you drew",
        help: "Do this first, while the map is solid rock and they fit anywhere.",
        stage_names: &["add_vaults", "stamp_vault"],
    },
    Job {
        title: "Dig rooms",
        help: "These give a level rooms and corridors.",
        stage_names: &[
            "accrete_rooms",
            "grow_rooms",
            "arrange_rooms",
            "carve_bsp",
            "place_rooms",
            "scatter_rooms",
            "add_room",
            "link_rooms",
            "clear_rooms",
            "generate",
        ],
    },
    Job {
        title: "Dig caves and mazes",
        help: "Use these in place of rooms, or as well as them.",
        stage_names: &[
            "carve_cave",
            "carve_noise",
            "carve_cells",
            "aggregate",
            "carve_walker",
            "carve_maze",
            "imitate",
            "fill_noise",
            "smooth",
            "roughen_edges",
        ],
    },
    Job {
        title: "Make it symmetric",
        help: "Do this before joining the pieces, since the two halves may not meet.",
        stage_names: &["mirror"],
    },
    Job {
        title: "Join the pieces",
        help: "After this, a player can walk to all of the floor.",
        stage_names: &["connect", "keep_largest_region", "fill_small_regions", "widen"],
    },
    Job {
        title: "Tidy up",
        help: "Do this when the digging is done. Later jobs keep the level tidy.",
        stage_names: &["tidy"],
    },
    Job {
        title: "Place the stairs",
        help: "Later stages place gates and monsters by where the stairs are.",
        stage_names: &["add_stairs", "place_stairs"],
    },
    Job {
        title: "Add water and other terrain",
        help: "Add lakes and rivers before gates, so that they can still wear away the rock. Add patches of grass or moss \
               last of all, since things stand on plain floor.",
        stage_names: &["add_terrain"],
    },
    Job {
        title: "Add gates and secrets",
        help: "These need doorways that are the only way on, so they come before loops.",
        stage_names: &["add_gates", "add_secret_doors"],
    },
    Job {
        title: "Add loops",
        help: "A loop gives the player a second way round, so there is less walking back.",
        stage_names: &["add_loops"],
    },
    Job {
        title: "Add doors",
        help: "Do this after loops, when it is known which doors would be useless.",
        stage_names: &["add_doors", "place_doors"],
    },
    Job {
        title: "Give rooms a purpose",
        help: "Choose the shop or the boss's room when the rooms have stopped changing.",
        stage_names: &["tag_rooms"],
    },
    Job {
        title: "Furnish rooms",
        help: "Furniture keeps clear of doors, stairs and keys, so place those first.",
        stage_names: &["furnish"],
    },
    Job {
        title: "Place monsters and items",
        help: "We call them things. They stand on the floor, so they come after all the digging.",
        stage_names: &["add_things", "pick_spawns"],
    },
    Job {
        title: "Make a stage of your own",
        help: "Use this at any point, to dig, to decorate, or to place things by patterns that you draw.",
        stage_names: &["rewrite"],
    },
    Job {
        title: "Protect part of the map",
        help: "Use these at any point, to keep later stages away from what you have made.",
        stage_names: &["lock", "unlock"],
    },
];

/// A stage that stays only because stored recipes use it.
pub struct Older {
    name: &'static str,
    /// The stage to use in its place.
    pub instead: &'static str,
    /// What that stage does better.
    benefit: &'static str,
}

const OLDER: &[Older] = &[
    Older {
        name: "stamp_vault",
        instead: "add_vaults",
        benefit: "joins your room to the level, and can put things in it",
    },
    Older { name: "generate", instead: "accrete_rooms", benefit: "gives you control of each later job" },
    Older { name: "place_stairs", instead: "add_stairs", benefit: "keeps the stairs out of corridors and far apart" },
    Older { name: "place_doors", instead: "add_doors", benefit: "leaves out doors that are doubled or useless" },
    Older {
        name: "pick_spawns",
        instead: "add_things",
        benefit: "keeps out of doorways, and has rules for where things go",
    },
];

impl Older {
    pub fn of(stage: &StageInfo) -> Option<&'static Self> {
        OLDER.iter().find(|older| older.name == stage.name)
    }

    pub fn advice(&self) -> String {
        format!("This is an older stage. In a new recipe, use `{}`, which {}.", self.instead, self.benefit)
    }
}

/// What a stage does, after any advice to use another.
pub fn help_with_advice(stage: &StageInfo) -> String {
    match Older::of(stage) {
        Some(older) => format!("{} {}", older.advice(), stage.help),
        None => stage.help.into(),
    }
}
