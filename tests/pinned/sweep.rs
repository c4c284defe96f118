//! Running one call for many seeds, each at another size.

use super::fold;
use drunkard::*;

pub const SEEDS: u32 = 48;

/// The defaults, then each listed value of each option on its own, with a name for each.
macro_rules! each_option {
    ($defaults:expr; $($field:ident: $values:expr),* $(,)?) => {{
        #[allow(unused_mut, reason = "there may be no options")]
        let mut variants = vec![("default".to_string(), $defaults)];
        $(for (place, value) in $values.into_iter().enumerate() {
            let defaults = $defaults;
            let mut options = defaults;
            options.$field = value;
            variants.push((format!("{}#{place}", stringify!($field)), options));
        })*
        variants
    }};
}

/// On the smallest map of a sweep, and so on all.
pub const AREAS: [Rect; 2] = [Rect::new(3, 2, 17, 12), Rect::new(0, 0, 21, 16)];

/// Usual sizes, those at the edge of a 64-tile word, and odd ones.
fn size_for(seed: u32) -> (u32, u32) {
    const CHOSEN: [(u32, u32); 8] = [(80, 24), (80, 50), (79, 29), (21, 16), (62, 17), (64, 33), (65, 48), (129, 19)];
    let odd = (21 + derive_seed(1, seed) % 110, 16 + derive_seed(2, seed) % 60);
    CHOSEN.get(seed as usize % 16).copied().unwrap_or(odd)
}

pub fn coordinates(points: impl IntoIterator<Item = Point>) -> Vec<u32> {
    points.into_iter().flat_map(|point| [point.x as u32, point.y as u32]).collect()
}

/// Covers what the call returns or its error, the tiles, every list, the order of the opened tiles, and the next draw.
pub fn sweep(call: impl Fn(&mut Drunkard) -> Result<Vec<u32>>) -> u64 {
    (0..SEEDS).fold(1, |mut digest, seed| {
        let (width, height) = size_for(seed);
        let mut map = Drunkard::new(width, height).unwrap();
        map.set_seed(derive_seed(3, seed));
        digest = fold(digest, call(&mut map).unwrap_or_else(|error| vec![error as u32]));
        digest = fold(digest, map.tiles().iter().copied());
        digest = fold(digest, lists(&map));
        fold(digest, coordinates((0..4).map(|_| map.random_point(Place::Opened))))
    })
}

fn lists(map: &Drunkard) -> Vec<u32> {
    let mut values = Vec::new();
    for &Room { bounds, shape, is_minor } in map.rooms() {
        values.extend([bounds.x as u32, bounds.y as u32, bounds.width, bounds.height, shape as u32, is_minor.into()]);
    }
    values.extend(map.links().iter().flat_map(|link| [link.from, link.to]));
    values.extend(map.doors().iter().flat_map(|door| [door.at.x as u32, door.at.y as u32, door.room, door.other_room]));
    values.extend(map.stairs().into_iter().flat_map(stairs_values));
    values
}

pub fn stairs_values(stairs: Stairs) -> Vec<u32> {
    [coordinates([stairs.up, stairs.down]), vec![stairs.distance]].concat()
}

/// A wall down half of the middle, and a vault with a door.
pub fn lock_a_wall_and_a_vault(map: &mut Drunkard) -> Result<()> {
    map.lock(Rect::new(map.width() as i32 * 2 / 3, 0, 1, map.height() / 2))?;
    let vault = VaultOptions { placement: Placement::AtPoint, at: Point::new(4, 9), lock: true, ..Default::default() };
    map.stamp_vault("##+##\n#...#\n#####", &vault).map(drop).map_err(|fault| fault.error)
}

/// Many regions of all sizes.
pub fn pockets(map: &mut Drunkard) -> Result<()> {
    map.fill_noise(&NoiseOptions { open_share: 0.47, ..Default::default() })?;
    map.smooth(&SmoothOptions { generations: 2, ..Default::default() })
}
