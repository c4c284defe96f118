//! The headers, and what each one holds. To add a header, add a row.

/// A header declares the exports of its sources, and the types that they need and no earlier header has declared.
pub struct Header {
    /// The file's name, less `.h`.
    pub name: &'static str,
    pub includes: &'static [&'static str],
    /// C that goes before the generated declarations.
    pub preamble: &'static str,
    /// Files and folders of `src/ffi`, in the header's order. A folder stands for its remaining files, by name.
    pub sources: &'static [&'static str],
}

impl Header {
    /// Whether it is one of the original's headers, which a build of the classic API alone keeps.
    pub fn is_classic(&self) -> bool {
        self.sources.iter().all(|source| source.starts_with("classic/"))
    }
}

pub const HEADERS: &[Header] = &[
    Header {
        name: "drunkard",
        includes: &["<stdbool.h>"],
        preamble: CLASSIC,
        sources: &[
            "classic/state.rs",
            "classic/random.rs",
            "classic/start.rs",
            "classic/target.rs",
            "classic/mark.rs",
            "classic/step.rs",
            "classic/check.rs",
        ],
    },
    Header { name: "drunkard_utils", includes: &["\"drunkard.h\""], preamble: UTILS, sources: &["classic/plans.rs"] },
    Header {
        name: "drunkard_levels",
        includes: &["<stddef.h>", "<stdint.h>", "\"drunkard.h\""],
        preamble: LEVELS,
        sources: &[
            "levels/basics.rs",
            "levels/tiles.rs",
            "levels/generate.rs",
            "levels/regions.rs",
            "levels/paths.rs",
            "levels/connect.rs",
            "levels/spots.rs",
            "levels/vaults.rs",
            "levels/generators.rs",
            "levels/rooms.rs",
            "levels/world.rs",
            "levels",
        ],
    },
    Header { name: "drunkard_recipes", includes: &["\"drunkard_levels.h\""], preamble: RECIPES, sources: &["recipes"] },
    Header {
        name: "drunkard_skins",
        includes: &["\"drunkard_recipes.h\""],
        preamble: SKINS,
        sources: &["skins/reading.rs", "skins"],
    },
];

/// The header that has `enum drunkard_status`.
pub const HAS_STATUSES: &str = "drunkard_levels";

/// The Rust types that the preambles declare, and how C writes them.
pub const IN_PREAMBLES: &[(&str, &str)] = &[("Handle", "struct drunkard"), ("PatternFunc", "drunkard_pattern_func")];

/// The structs that have the original's names. Any other `FooBar` or `RawFooBar` is `drunkard_foo_bar`.
pub const CLASSIC_NAMES: &[(&str, &str)] = &[("PatternNode", "drunkard_pattern"), ("PlanList", "drunkard_plans")];

const CLASSIC: &str = "\
/* A tile map and the walker that carves it. Use each handle from one thread at a time. */
struct drunkard;";

const UTILS: &str = "\
/* Carves one round of a plan. */
typedef void drunkard_pattern_func(struct drunkard *, void *args);";

const LEVELS: &str = "\
/*
 * Finished levels and endless worlds, on the same handle and tiles as the classic API.
 *
 * - A call that can fail returns a status. A refused call changes nothing; a shortfall is DRUNKARD_OK, with counts.
 * - Fill options with their _init function, then change what you like. NULL means the defaults.
 * - A list goes into your buffer of `len` items, and its length into `count`. Pass NULL and 0 to ask for the length.
 * - Any single output may be NULL.
 */";

const RECIPES: &str = "\
/*
 * Recipes: the design of a level or an endless world, as TOML. docs/reference/recipes.md has the language.
 *
 * A binding needs only this header, drunkard_create and drunkard_destroy, and drunkard_get_rooms, _get_links,
 * _get_doors and _get_stairs. None of them passes a struct by value, and only a cancel token's poll function calls back.
 *
 * - Statuses and lists are as in drunkard_levels.h. `error` may be NULL; otherwise it says what went wrong, and where.
 * - Any number of threads may use a recipe at once, each with its own handle, so long as none is changing it.
 */";

const SKINS: &str = "\
/*
 * Skins, which say which of a game's pictures draw which tiles. docs/reference/skins.md has the language.
 *
 * Statuses and errors are as in drunkard_recipes.h. Any number of threads may use a skin at once.
 */";
