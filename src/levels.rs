//! The level calls on a handle. Each only hands over to a stage or an analysis.

use crate::analysis::{self, LevelView, PathOptions, Route, Survey};
use crate::classic::Drunkard;
use crate::details::Details;
use crate::error::{Error, Result};
use crate::grid::{
    Door, Furniture, Link, Neighbours, Palette, Point, Record, Rect, Room, Stairs, Thing, TileView, WalkingTiles,
};
use crate::memory;
use crate::recipe::{Recipe, RecipeError, Watcher};
use crate::stages::Design;
use crate::stages::dig::{cave, connect, maze, noise, walker};
use crate::stages::furnish::{doors, spawns, stairs, vault};
use crate::stages::rooms::{add, bsp, link, place, scatter};
use crate::stages::shape::{fill_regions, smooth};
use crate::stages::styles::generate;
use crate::stages::{
    BspOptions, Cancel, Canvas, CaveOptions, ConnectOptions, ConnectReport, DoorOptions, GenerateOptions, LinkOptions,
    LinkReport, MazeOptions, NoiseOptions, PlaceOptions, ScatterOptions, SmoothOptions, SpawnOptions, StairsOptions,
    Style, VaultError, VaultOptions, WalkerOptions, WalkerReport,
};
use core::ops::ControlFlow;

/// The palette, locks and lists.
impl Drunkard<'_> {
    /// The tile values that level calls write.
    pub fn palette(&self) -> Palette {
        self.map.palette
    }

    /// Sets the tile values that level calls write. Each call checks them against the open threshold.
    pub fn set_palette(&mut self, palette: Palette) {
        self.map.palette = palette;
        self.map.own_floor = None;
    }

    /// Keeps level calls from changing a rectangle's tiles. Classic calls ignore locks.
    pub fn lock(&mut self, rect: Rect) -> Result<()> {
        let whole = self.map.whole();
        Error::OffMap.unless(whole.encloses(rect))?;
        self.map.locks.bits_mut(whole)?.set_rect(rect);
        Ok(())
    }

    /// Lets level calls change a rectangle's tiles again.
    pub fn unlock(&mut self, rect: Rect) -> Result<()> {
        Error::OffMap.unless(self.map.whole().encloses(rect)).map(|()| self.map.locks.unlock(rect))
    }

    /// Whether a tile is locked. False off the map.
    pub fn is_locked(&self, point: Point) -> bool {
        self.map.whole().contains(point) && self.map.locks.contains(point)
    }

    /// How many of a rectangle's tiles are locked.
    pub fn count_locked(&self, rect: Rect) -> Result<u32> {
        Error::OffMap.unless(self.map.whole().encloses(rect)).map(|()| self.map.locks.count_in(rect) as u32)
    }

    /// Makes the opened tiles exactly the walkable ones, row by row, and drops the marks, so that classic calls see a
    /// map that was loaded or edited. Rooms, doors and stairs that are gone leave their lists.
    pub fn adopt_tiles(&mut self) {
        self.map.adopt();
        if self.layout.forget_overwritten(&self.map, self.map.whole()).is_err() {
            // With no memory to sort them out, empty lists are at least true.
            self.clear_rooms();
        }
    }

    /// Forgets the rooms, links, doors and stairs. The tiles stay.
    pub fn clear_rooms(&mut self) {
        self.layout.clear_rooms();
    }

    /// The rooms that stages listed, in the order that they were made. [`details`](Self::details) has the others too.
    pub fn rooms(&self) -> &[Room] {
        &self.layout.rooms
    }

    /// The name that a recipe gave the room at this place in the list, if it gave one.
    pub fn room_name(&self, room: usize) -> Option<&str> {
        self.layout.room_name(room)
    }

    /// The pairs of rooms that corridors were dug between.
    pub fn links(&self) -> &[Link] {
        &self.layout.links
    }

    /// The doors, row by row.
    pub fn doors(&self) -> &[Door] {
        self.layout.doors()
    }

    /// The things that a recipe placed, in order.
    pub fn things(&self) -> impl ExactSizeIterator<Item = Thing<'_>> {
        self.layout.things.iter()
    }

    /// Each thing's properties, in the order of [`things`](Self::things).
    pub fn thing_props(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.layout.things.props()
    }

    /// For each of the [`things`](Self::things), its size and facing if it is a piece of furniture.
    pub fn thing_furniture(&self) -> impl ExactSizeIterator<Item = Option<Furniture>> {
        self.layout.things.furniture()
    }

    /// What the last run had to say of the stages that placed fewer than their `count`.
    pub fn notes(&self) -> impl ExactSizeIterator<Item = &str> {
        self.layout.notes.iter().map(|note| &**note)
    }

    /// A copy of all that the level holds beyond its tiles. It has every room, whatever made it, with its tags.
    pub fn details(&self) -> Result<Details> {
        Details::of(&self.map, &self.layout)
    }

    /// The stairs that this handle last placed, while both are there.
    pub fn stairs(&self) -> Option<Stairs> {
        self.layout.both_stairs()
    }
}

/// Questions about the tiles.
impl Drunkard<'_> {
    /// The tiles, for the functions that work on any.
    pub fn view(&self) -> TileView<'_> {
        self.map.view()
    }

    /// The tiles, with wall in place of furniture that blocks the way. The survey, regions, distances and paths below
    /// each make these afresh, so for many paths on a large furnished level, keep them and use their view.
    pub fn walking_tiles(&self) -> Result<WalkingTiles<'_>> {
        WalkingTiles::of(&self.map, &self.layout.things)
    }

    /// The level's zones, chokepoints, main route and flaws. The recipe that made it, if one did, says which tiles are
    /// gates and secret doors. Stairs that are not listed are found by the palette.
    pub fn survey(&self, recipe: Option<&Recipe>) -> Result<Survey> {
        let (things, walking) = (memory::collect(self.layout.things.passable())?, self.walking_tiles()?);
        let design = recipe.map_or(Design::NONE, Recipe::design);
        let level = LevelView { view: walking.view(), things: &things, ..design.level_view(&self.map, &self.layout) };
        let mut survey = Survey::of(&level)?;
        // The tiles alone cannot tell this from a last floor, which has no way down.
        let is_lost = |(way, found): (usize, Option<Point>)| self.layout.has_had_stair(way) && found.is_none();
        survey.flaws.unsolvable |= u32::from([level.up, level.down].into_iter().enumerate().any(is_lost));
        Ok(survey)
    }

    /// Writes 0 for each wall, and for each walkable tile its region, numbered from 1 in the order that they are met
    /// row by row. Returns the number of regions.
    pub fn label_regions(&self, neighbours: Neighbours, labels: &mut [u32]) -> Result<u32> {
        analysis::label_regions(self.walking_tiles()?.view(), neighbours, labels)
    }

    /// The number of regions.
    pub fn count_regions(&self, neighbours: Neighbours) -> Result<u32> {
        analysis::count_regions(self.walking_tiles()?.view(), neighbours)
    }

    /// Writes each tile's distance in steps from the nearest source. A source on a wall reaches nothing.
    pub fn distance_map(&self, neighbours: Neighbours, sources: &[Point], distances: &mut [u32]) -> Result<()> {
        analysis::distance_map(self.walking_tiles()?.view(), neighbours, sources, distances)
    }

    /// Writes the cost of a cheapest path from the nearest source to each tile, or infinity if that is over `limit`.
    pub fn weighted_distance_map(
        &self,
        options: &PathOptions,
        sources: &[Point],
        limit: f64,
        distances: &mut [f64],
    ) -> Result<()> {
        analysis::weighted_distance_map(self.walking_tiles()?.view(), options, sources, limit, distances)
    }

    /// A cheapest path between two tiles, or [`Error::NoPath`].
    pub fn cheapest_path(&self, from: Point, to: Point, options: &PathOptions) -> Result<Route> {
        analysis::cheapest_path(self.walking_tiles()?.view(), from, to, options)
    }

    /// Plans a cheapest path from the walker to the target, for [`walk_path`](Self::walk_path) to follow. It runs out
    /// early if something else moves the walker.
    pub fn cheapest_path_to_target(&mut self, options: &PathOptions) -> Result<()> {
        let route = self.cheapest_path(self.position(), self.target(), options)?;
        self.follow(route.points);
        Ok(())
    }
}

/// Recipes.
impl Drunkard<'_> {
    /// Replaces all but the locked tiles with a recipe's level, for a seed up to [`MAX_SEED`](crate::MAX_SEED).
    ///
    /// It sets the lists, the threshold and the palette, so that every other call works on the result, and seeds the
    /// handle for those calls. If it fails, the handle and its tiles are as they were.
    pub fn run(&mut self, recipe: &Recipe, seed: u64) -> core::result::Result<(), RecipeError> {
        self.run_with(recipe, seed, None, Cancel::never())
    }

    /// As `run`, but asks `should_stop` when it starts, and then every few milliseconds. Once that returns true, the run
    /// fails with [`Error::Cancelled`], and the handle is as it was.
    ///
    /// ```
    /// use drunkard::{Drunkard, Error, Recipe};
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// // Another thread would set this.
    /// let player_has_left = AtomicBool::new(true);
    /// let mut level = Drunkard::new(80, 50)?;
    /// let outcome = level.run_cancellable(&Recipe::built_in("keep")?, 7, || player_has_left.load(Ordering::Relaxed));
    /// assert_eq!(outcome.unwrap_err().error, Error::Cancelled);
    /// # Ok::<(), drunkard::RecipeError>(())
    /// ```
    pub fn run_cancellable(
        &mut self,
        recipe: &Recipe,
        seed: u64,
        should_stop: impl Fn() -> bool + Sync,
    ) -> core::result::Result<(), RecipeError> {
        self.run_with(recipe, seed, None, &Cancel::when(&should_stop))
    }

    /// As `run`, and shows `watch` the level after each stage, with the stage's name. It sees only the attempt that
    /// succeeds, which is made a second time for it.
    pub fn run_watching(
        &mut self,
        recipe: &Recipe,
        seed: u64,
        mut watch: impl FnMut(&str, &Canvas),
    ) -> core::result::Result<(), RecipeError> {
        self.run_with(
            recipe,
            seed,
            Some(&mut |name, level| {
                watch(name, level);
                ControlFlow::Continue(())
            }),
            Cancel::never(),
        )
    }

    pub(crate) fn run_with<'a>(
        &mut self,
        recipe: &'a Recipe,
        seed: u64,
        watcher: Option<Watcher<'_, 'a>>,
        cancel: &Cancel,
    ) -> core::result::Result<(), RecipeError> {
        let next_seed = recipe.run_on(&mut self.map, &mut self.layout, seed, watcher, cancel)?;
        self.set_seed(next_seed);
        Ok(())
    }
}

/// The stages that have calls of their own.
impl<'tiles> Drunkard<'tiles> {
    fn canvas(&mut self) -> Canvas<'_, 'tiles> {
        Canvas::new(&mut self.map, &mut self.layout, &mut self.rng, Design::NONE, Cancel::never())
    }

    /// Replaces all but the locked tiles with a finished level, and the handle's rooms, links, doors and stairs with
    /// its own. The map must be at least 8x8.
    /// Locks can leave regions apart, or no place for stairs.
    ///
    /// Without locks, the level has a solid outer wall, one four-way region, and floor in each third of any side of 48
    /// or more. With the default options, 20 to 65% of a map of 48x48 or more is open.
    ///
    /// ```
    /// use drunkard::{Drunkard, GenerateOptions, Neighbours, Style};
    ///
    /// let mut map = Drunkard::new(80, 50)?;
    /// map.set_seed(7);
    /// map.generate(Style::Mixed, &GenerateOptions::default())?;
    /// assert_eq!(map.count_regions(Neighbours::Four)?, 1);
    /// # Ok::<(), drunkard::Error>(())
    /// ```
    pub fn generate(&mut self, style: Style, options: &GenerateOptions) -> Result<()> {
        generate::generate(&mut self.canvas(), style, options)
    }

    /// Carves a cave that grows from the area's floor, or from its centre if it has none, and returns how many tiles it
    /// opened. All new floor is joined to that, unless locks, content or mirroring around uneven floor cut it off.
    pub fn carve_cave(&mut self, options: &CaveOptions) -> Result<u32> {
        cave::carve_cave(&mut self.canvas(), options)
    }

    /// Walks in straight runs, opening each tile, and calls `visit` with the start and each tile stepped on. It turns
    /// at random, after its longest run, and when the area's edge or a locked wall blocks it.
    pub fn carve_walker(&mut self, options: &WalkerOptions, visit: impl FnMut(Point)) -> Result<WalkerReport> {
        walker::carve_walker(&mut self.canvas(), options, visit)
    }

    /// Fills the area's solid rock with a maze: by default a perfect one, with one way between any two tiles. It keeps
    /// a wall between itself and existing floor, so it can fill the space between rooms; [`connect`](Self::connect)
    /// then joins them. Returns the number of separate mazes.
    pub fn carve_maze(&mut self, options: &MazeOptions) -> Result<u32> {
        maze::carve_maze(&mut self.canvas(), options)
    }

    /// Opens or closes each tile of plain rock or floor at random.
    pub fn fill_noise(&mut self, options: &NoiseOptions) -> Result<()> {
        noise::fill_noise(&mut self.canvas(), options)
    }

    /// Joins all regions with the cheapest tunnels, which keep off the map's outermost tiles and off locked ones.
    pub fn connect(&mut self, options: &ConnectOptions) -> Result<ConnectReport> {
        connect::connect(&mut self.canvas(), options)
    }

    /// Carves rooms that keep clear of each other, of existing floor and of locks, and adds them to the list. Returns
    /// how many fitted. They are not joined: see [`link_rooms`](Self::link_rooms).
    pub fn place_rooms(&mut self, options: &PlaceOptions) -> Result<u32> {
        place::place_rooms(&mut self.canvas(), options)
    }

    /// Drops rooms in an ellipse and pushes them clear of each other, of existing floor and of locks; any pushed out of
    /// the area are lost. Carves the larger ones, adds them to the list and returns how many those are.
    /// [`link_rooms`](Self::link_rooms) then joins them, and brings back the small ones that its corridors cross.
    pub fn scatter_rooms(&mut self, options: &ScatterOptions) -> Result<u32> {
        scatter::scatter_rooms(&mut self.canvas(), options)
    }

    /// Carves BSP rooms, adds them and their links to the lists, and returns how many there are. They are connected,
    /// unless locks or content took a room or cut a corridor.
    pub fn carve_bsp(&mut self, options: &BspOptions) -> Result<u32> {
        bsp::carve_bsp(&mut self.canvas(), options)
    }

    /// Adds a room of the caller's own to the list, and turns its unwalkable tiles into floor. Returns its place in the
    /// list.
    pub fn add_room(&mut self, room: Room) -> Result<u32> {
        add::add_room(&mut self.canvas(), room)
    }

    /// Digs corridors along the spanning tree of the rooms' centres, and some loops. Earlier links count until they are cut,
    /// so rooms can be added and linked in stages. [`place_doors`](Self::place_doors) adds the doors.
    pub fn link_rooms(&mut self, options: &LinkOptions) -> Result<LinkReport> {
        link::link_rooms(&mut self.canvas(), options)
    }

    /// Runs an automaton on the tiles. Beyond the map is wall. Only plain rock and floor change.
    /// The result need not be connected.
    pub fn smooth(&mut self, options: &SmoothOptions) -> Result<()> {
        smooth::smooth(&mut self.canvas(), options)
    }

    /// Turns every region but the largest into wall, and returns how many regions that was. Locked tiles stay.
    pub fn keep_largest_region(&mut self, neighbours: Neighbours) -> Result<u32> {
        fill_regions::keep_largest_region(&mut self.canvas(), neighbours)
    }

    /// Turns every region of fewer than `min_size` tiles into wall, and returns how many regions that was. Locked
    /// tiles stay.
    pub fn fill_small_regions(&mut self, neighbours: Neighbours, min_size: u32) -> Result<u32> {
        fill_regions::fill_small_regions(&mut self.canvas(), neighbours, min_size)
    }

    /// Puts doors where a tunnel enters one of the rooms: on floor with wall on two opposite sides and walkable tiles
    /// on the other two, and never next to another door. Doors that this handle placed before are chosen afresh.
    /// Returns how many there are.
    pub fn place_doors(&mut self, options: &DoorOptions) -> Result<u32> {
        doors::place_doors(&mut self.canvas(), options)
    }

    /// Finds two tiles of plain floor, not beside a door, at least half the longest walk between such tiles apart. It
    /// takes one draw, to say which is the way up.
    ///
    /// A stair that the map already has, locked or one of up to eight of its kind, is kept as that end.
    pub fn find_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        stairs::find_stairs(&mut self.canvas(), options)
    }

    /// Writes the palette's stairs where [`find_stairs`](Self::find_stairs) says, never on locked tiles. Stairs that
    /// this handle wrote before give way to the tiles that they covered.
    pub fn place_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        stairs::place_stairs(&mut self.canvas(), options)
    }

    /// Fills `spawns` with random tiles of plain floor, spaced apart, and returns how many it found. It finds fewer only
    /// if every other such tile is too near one of them.
    pub fn pick_spawns(&mut self, options: &SpawnOptions, spawns: &mut [Point]) -> Result<usize> {
        spawns::pick_spawns(&mut self.canvas(), options, spawns)
    }

    /// Stamps ASCII art, and returns the box that it went in. Its tiles are opened or closed at once; marks elsewhere
    /// stay. Line endings, a byte order mark, indentation and surrounding blank lines make no difference.
    pub fn stamp_vault(&mut self, art: &str, options: &VaultOptions) -> core::result::Result<Rect, VaultError> {
        vault::stamp_vault(&mut self.canvas(), art, options)
    }
}
