//! The styles, their options, and what each stage of a style takes from those.

use crate::error::{Error, Result};
use crate::stages::rooms::sizes::RoomSizes;
use crate::stages::{Brush, CaveOptions, SmoothOptions, Symmetry, WalkerOptions, choice, options};
use core::ffi::CStr;

/// All the walkers keep to one lattice, so that their galleries meet squarely and never smear together.
pub const GALLERY_SPACING: u32 = 3;

/// A kind of level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Style {
    /// Branching caverns from the drunkard's targeted walk.
    Cave = 0,
    /// Mine workings: right-angled galleries and small chambers.
    Walker = 1,
    /// A packed keep: large halls, joined through the small rooms between them.
    Scatter = 2,
    /// Square and round rooms, with corridors between them.
    Rooms = 3,
    /// A building: rooms in rows, from cutting the map in two again and again.
    Bsp = 4,
    /// Smooth, open caverns from a cellular automaton.
    Cellular = 5,
    /// A maze with a few loops.
    Maze = 6,
    /// Rooms with doors, and winding caves breaking into them.
    Mixed = 7,
}

impl Style {
    /// Every style, in order.
    pub const ALL: [Self; 8] =
        [Self::Cave, Self::Walker, Self::Scatter, Self::Rooms, Self::Bsp, Self::Cellular, Self::Maze, Self::Mixed];

    pub(crate) fn c_name(self) -> &'static CStr {
        [c"cave", c"walker", c"scatter", c"rooms", c"bsp", c"cellular", c"maze", c"mixed"][self as usize]
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }
}

impl core::str::FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name).ok_or(Error::Style)
    }
}

choice!(Style { Cave: "cave", Walker: "walker", Scatter: "scatter", Rooms: "rooms", Bsp: "bsp", Cellular: "cellular", Maze: "maze", Mixed: "mixed" } else Style);

options! {
    /// How to make a level. Each field names the styles that use it; the others ignore it.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct GenerateOptions {
        /// The share of the map to open, for cave, walker, rooms and mixed. For cellular, it is the share that is open
        /// before smoothing. 0 gives the style's default.
        #[option(default = 0.0, from = 0, to = 1, refusal = OpenShare)]
        pub open_share: f64,
        /// The chance of a loop wherever there could be one, for scatter, rooms, bsp, mixed and maze.
        #[option(default = 0.2, from = 0, to = 1, refusal = LoopShare)]
        pub loop_share: f64,
        /// How directly each walk heads for the floor, for cave and mixed.
        #[option(default = 0.7, from = 0.55, to = 1, refusal = CaveWeight)]
        pub weight: f64,
        /// The chance of turning at each junction, for walker.
        #[option(default = 0.3, from = 0, to = 1, refusal = TurnChance)]
        pub turn_chance: f64,
        /// The most moves in a straight line, for walker.
        #[option(default = 9, from = 1, refusal = LongestRun)]
        pub longest_run: u32,
        /// A room's shortest side, for walker, scatter, rooms, bsp and mixed. 0 gives the style's default.
        #[option(default = 0, from = 0, to = 4096, refusal = RoomSize)]
        pub min_room: u32,
        /// A room's longest side, for walker, scatter, rooms, bsp and mixed. 0 gives the style's default.
        #[option(default = 0, from = 0, to = 4096, refusal = RoomSize)]
        pub max_room: u32,
        /// How many times to smooth, for cellular.
        #[option(default = 4, from = 0, to = 1000, refusal = Generations)]
        pub generations: u32,
        /// The shape that each move digs, for cave and mixed.
        #[option(default = Brush::Plus)]
        pub brush: Brush,
        /// How the map is mirrored, for cave.
        #[option(default = Symmetry::None)]
        pub symmetry: Symmetry,
        /// Whether to place doors, for scatter, rooms, bsp and mixed.
        #[option(default = true)]
        pub doors: bool,
        /// Whether to place the two stairs.
        #[option(default = true)]
        pub stairs: bool,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.max_room == 0 || self.min_room <= self.max_room)
    }
}

impl GenerateOptions {
    /// Whether each option that shapes this style is at its default.
    pub(super) fn is_default_for(&self, style: Style) -> bool {
        let default = GenerateOptions::default();
        let share = self.open_share == default.open_share;
        let loops = self.loop_share == default.loop_share;
        let walks = self.weight == default.weight && self.brush == default.brush;
        let turns = self.turn_chance == default.turn_chance && self.longest_run == default.longest_run;
        let rooms = self.min_room == default.min_room && self.max_room == default.max_room;
        match style {
            Style::Cave => share && walks && self.symmetry == default.symmetry,
            Style::Walker => share && turns && rooms,
            Style::Scatter | Style::Bsp => loops && rooms,
            Style::Rooms => share && loops && rooms,
            Style::Cellular => share && self.generations == default.generations,
            Style::Maze => loops,
            Style::Mixed => share && loops && walks && rooms,
        }
    }
}

pub fn open_share(options: &GenerateOptions, default: f64) -> f64 {
    if options.open_share == 0.0 { default } else { options.open_share }
}

/// A default gives way to the other limit, if only that was set.
pub fn room_sizes(options: &GenerateOptions, default_min: u32, default_max: u32) -> RoomSizes {
    match (options.min_room, options.max_room) {
        (0, 0) => RoomSizes { min: default_min, max: default_max },
        (0, max) => RoomSizes { min: default_min.min(max), max },
        (min, 0) => RoomSizes { min, max: default_max.max(min) },
        (min, max) => RoomSizes { min, max },
    }
}

pub fn cave_options(options: &GenerateOptions) -> CaveOptions {
    let GenerateOptions { weight, brush, symmetry, .. } = *options;
    CaveOptions { open_share: open_share(options, 0.4), weight, brush, symmetry, ..Default::default() }
}

pub fn smooth_options(options: &GenerateOptions) -> SmoothOptions {
    SmoothOptions { generations: options.generations, ..Default::default() }
}

pub fn walker_options(options: &GenerateOptions) -> WalkerOptions {
    let (GenerateOptions { turn_chance, longest_run, .. }, sizes) = (*options, room_sizes(options, 3, 6));
    let (open_share, min_room, max_room) = (open_share(options, 0.3), sizes.min, sizes.max);
    WalkerOptions {
        turn_chance,
        longest_run,
        turn_spacing: GALLERY_SPACING,
        open_share,
        room_chance: 0.2,
        min_room,
        max_room,
        ..Default::default()
    }
}
