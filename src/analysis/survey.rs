//! Understanding a level: everything that the other analyses say of it, in one place.

use super::chokepoints::Cuts;
use super::dead_ends::dead_ends;
use super::level::LevelView;
use super::wards::Wards;
use super::zones::{Zone, Zones};
use super::{Flaws, PathOptions, UNREACHABLE, cheapest_path, count_loops, distance_map, figures};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Link, Neighbours, Point};
use crate::memory;
use alloc::vec::Vec;

/// A tile that is the only way to some others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Chokepoint {
    /// Its tile.
    pub at: Point,
    /// How many tiles lie behind it, as seen from the up stairs; or with none, from the largest zone.
    pub behind: u32,
}

/// A level's structure, by four-way steps. It is a copy, so it does not follow later changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The chambers, then the passages.
    pub zones: Vec<Zone>,
    /// For each tile, row by row, its place in `zones` plus one, or 0 if it is not walkable.
    pub zone_map: Vec<u32>,
    /// The pairs of zones that touch, in order.
    pub links: Vec<Link>,
    /// Row by row.
    pub chokepoints: Vec<Chokepoint>,
    /// The last tile of each blind passage, and the centre of each chamber with one way in, row by row.
    pub dead_ends: Vec<Point>,
    /// The main route: a shortest walk from the up stairs to the down, or none.
    pub route: Vec<Point>,
    /// Islands of 20 or more unwalkable tiles, which a player can walk round.
    pub loops: u32,
    /// How many keys the way down cannot do without.
    pub keys_needed: u32,
    /// What is wrong with it.
    pub flaws: Flaws,
}

impl Survey {
    /// Takes time in step with the level's area. [`Drunkard::survey`](crate::Drunkard::survey) calls it for a handle.
    ///
    /// ```
    /// use drunkard::{Drunkard, Recipe};
    ///
    /// let recipe = Recipe::built_in("keep")?;
    /// let mut level = Drunkard::new(80, 50)?;
    /// level.run(&recipe, 7)?;
    /// let survey = level.survey(Some(&recipe))?;
    /// assert!(survey.keys_needed >= 3 && survey.flaws == Default::default());
    /// # Ok::<(), drunkard::RecipeError>(())
    /// ```
    pub fn of(level: &LevelView) -> Result<Self> {
        let (view, whole) = (level.view, level.view.whole());
        let things = level.things.iter().map(|thing| thing.at);
        Error::OffMap.unless(things.chain(level.up).chain(level.down).all(|at| whole.contains(at)))?;
        let open = view.walkable()?;
        let Zones { list: mut zones, labels: zone_map, links } = Zones::of(&open, &level.doors()?)?;

        let stairs = level.up.zip(level.down);
        let route = match stairs.map(|(up, down)| cheapest_path(view, up, down, &PathOptions::default())) {
            None | Some(Err(Error::NoPath)) => Vec::new(),
            Some(route) => route?.points,
        };
        let mut distances = memory::zeroed(whole.area())?;
        distance_map(view, Neighbours::Four, &route, &mut distances)?;
        zones.iter_mut().for_each(|zone| zone.distance = UNREACHABLE);
        for (&label, distance) in zone_map.iter().zip(distances).filter(|&(&label, _)| label != 0) {
            let zone = &mut zones[label as usize - 1];
            zone.distance = zone.distance.min(distance);
        }

        Ok(Self {
            chokepoints: chokepoints(&open, level.up, &zones)?,
            dead_ends: dead_ends(&open, &zones, &zone_map)?,
            loops: count_loops(view)?,
            keys_needed: stairs.map_or(Ok(0), |(up, down)| Wards::of(level)?.count_keys_needed(up, down))?,
            flaws: Flaws::of(level)?,
            zones,
            zone_map,
            links,
            route,
        })
    }

    /// The names of the [`figures`](Self::figures), in order.
    pub const FIGURES: [&str; figures::ALL.len()] = {
        let mut names = [""; figures::ALL.len()];
        let mut place = 0;
        while place < names.len() {
            names[place] = figures::ALL[place].name;
            place += 1;
        }
        names
    };

    /// The numbers that sum it up. Those of the main route are `None` where there is none.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, Option<u32>)> {
        figures::ALL.map(|figure| (figure.name, (figure.of)(self))).into_iter()
    }

    /// What each of the [`figures`](Self::figures) means, by its name.
    pub fn figure_meanings() -> impl Iterator<Item = (&'static str, &'static str)> {
        figures::ALL.map(|figure| (figure.name, figure.help)).into_iter()
    }

    /// The most steps from the main route to any zone that it reaches.
    pub fn farthest_zone(&self) -> u32 {
        self.zones.iter().map(|zone| zone.distance).filter(|&steps| steps != UNREACHABLE).max().unwrap_or(0)
    }
}

fn chokepoints(open: &BitGrid, up: Option<Point>, zones: &[Zone]) -> Result<Vec<Chokepoint>> {
    let mut largest_first = memory::collect(zones.iter().map(|zone| (u32::MAX - zone.size, zone.centre)))?;
    largest_first.sort_unstable();
    let mut cuts = Cuts::new(open)?;
    for start in up.into_iter().chain(largest_first.into_iter().map(|(_, centre)| centre)) {
        cuts.search_from(start)?;
    }
    let mut found =
        memory::collect(cuts.list.iter().map(|cut| Chokepoint { at: cut.at, behind: cut.behind.len() as u32 }))?;
    found.sort_unstable_by_key(|chokepoint| (chokepoint.at.y, chokepoint.at.x));
    found.dedup_by(|again, first| {
        if again.at == first.at {
            first.behind += again.behind;
        }
        again.at == first.at
    });
    Ok(found)
}
