//! A map that has been read, and the last steps that are the same for every format.

use super::tileset::Tileset;
use super::{Blanks, spaces, stairs};
use anyhow::{Result, bail};
use drunkard::Point;
use drunkard_formats::kinds::Description;
use drunkard_formats::maps::{Doors, Map};

/// A tile where nothing is drawn. No kind has this index.
pub const BLANK: u32 = u32::MAX;
/// A blank beyond the outline, for as long as those inside it are being filled.
const OUTSIDE: u32 = BLANK - 1;

pub struct Drawing {
    pub map: Map,
    /// What the author may not have meant.
    pub warnings: Vec<String>,
    pub(super) listed_stairs: ListedStairs,
    places: Places,
}

/// What the file says of its stairs, beyond their tiles.
pub(super) enum ListedStairs {
    Nothing,
    /// Which are the pair: up, then down.
    Pair(Point, Point),
    /// The map's lists are complete.
    All,
}

/// How the program that made a file would name a tile's place. Each has the numbers of the top left tile.
#[derive(Clone, Copy)]
pub enum Places {
    Text { line: i64, column: i64 },
    Grid { x: i64, y: i64 },
}

impl Places {
    pub const FROM_ZERO: Self = Self::Grid { x: 0, y: 0 };

    pub fn name(self, tile: Point) -> String {
        let (across, down) = (i64::from(tile.x), i64::from(tile.y));
        match self {
            Self::Text { line, column } => format!("line {}, column {}", line + down, column + across),
            Self::Grid { x, y } => format!("x {}, y {}", x + across, y + down),
        }
    }
}

impl Drawing {
    pub(super) fn new(mut map: Map, places: Places) -> Self {
        map.doors = map.kind_named("door").map_or(Doors::Listed(Vec::new()), Doors::Tiles);
        Self { map, warnings: Vec::new(), listed_stairs: ListedStairs::Nothing, places }
    }

    /// `space` names the tile for the blanks inside the outline.
    pub(super) fn settle_blanks(&mut self, space: Option<&str>, blanks: Blanks) -> Result<()> {
        let inside = space.map(|name| self.tile_named(name)).transpose()?;
        if !self.map.tiles.contains(&BLANK) {
            return Ok(());
        }
        let beside_floor = spaces::fill_outside(&mut self.map, OUTSIDE);
        let mut outside = BLANK;
        if blanks == Blanks::Filled {
            outside = self.tile_named("wall")?;
            if let Some(gap) = beside_floor.filter(|_| inside != Some(outside)) {
                let place = self.places.name(gap);
                self.warnings
                    .push(format!("the outline is open at {place}, so spaces there were read as wall: if that is right, give --space wall to hide this warning"));
            }
            if let (None, Some(enclosed)) = (inside, self.map.find(BLANK).next()) {
                let place = self.places.name(enclosed);
                bail!("the space at {place} is inside the map: say what it is, with --space floor or --space wall");
            }
        }
        for tile in &mut self.map.tiles {
            match *tile {
                BLANK => *tile = inside.unwrap_or(BLANK),
                OUTSIDE => *tile = outside,
                _ => {}
            }
        }
        Ok(())
    }

    fn tile_named(&mut self, name: &str) -> Result<u32> {
        let mut tileset = Tileset(self.map.kinds.to_vec());
        let tile = Description::named(name);
        if !tileset.can_place(&tile) {
            bail!("there is no tile {} for its spaces to be", super::quoted(name));
        }
        let index = tileset.find_or_add(&tile)?;
        self.map.kinds = tileset.0.into();
        Ok(index)
    }

    /// Fills the map's lists of stairs, which takes a search of the whole map. It must have no blanks.
    pub fn list_stairs(&mut self) -> Result<()> {
        let all = |name| self.map.kind_named(name).map_or(Vec::new(), |kind| self.map.find(kind).collect());
        let (ups, downs) = (all("stairs_up"), all("stairs_down"));
        let candidates = match self.listed_stairs {
            ListedStairs::All => return Ok(()),
            ListedStairs::Pair(up, down) if ups.contains(&up) && downs.contains(&down) => (&[up][..], &[down][..]),
            _ => (&ups[..], &downs[..]),
        };
        if let (Some(&up), Some(&down)) = (candidates.0.first(), candidates.1.first()) {
            self.map.stairs = stairs::nearest_pair(&self.map, candidates.0, candidates.1)?;
            if self.map.stairs.is_none() {
                let (up, down) = (self.places.name(up), self.places.name(down));
                self.warnings.push(format!(
                    "no walk joins the stairs at {up} and {down}, so the distance between them is left out"
                ));
            }
        }
        self.map.other_stairs = ups.into_iter().chain(downs).filter(|&at| !self.map.is_paired_stair(at)).collect();
        Ok(())
    }
}
