//! Which of an example's windows to draw with.

use super::example::Example;
use super::sets::{Set, Sets};
use crate::error::Result;

pub struct Stock {
    /// All that may be used. Each has a neighbour on each side.
    pub any: Set,
    /// Those that need no wall round the example, if they can stand for it. The others then suit only a level's edge: in
    /// the middle of a maze, they would start a thick wall that nothing could cross.
    pub usual: Option<Set>,
    /// No wall of the example is two tiles thick.
    pub has_thin_walls: bool,
}

impl Stock {
    /// `is_unique` tells the tiles that a level should not be strewn with. They are left out if that can be done.
    pub fn choose(example: &Example, sets: &mut Sets, is_unique: impl Fn(u32) -> bool) -> Result<Self> {
        let repeatable = sets.of(|window| !example.tiles_of(window).any(&is_unique))?;
        let mut any = sets.lasting_part(repeatable)?;
        if !is_most_of(sets, any, repeatable) {
            any = sets.of(|_| true)?;
        }
        let inside = sets.of(|window| example.counts[window as usize].inside > 0)?;
        let inside = sets.meet(inside, any)?;
        let usual = sets.lasting_part(inside)?;
        let has_thin_walls = !sets.members(inside).any(|window| example.has_thick_wall(window));
        let stands_for_it = is_most_of(sets, usual, inside) || has_thin_walls && usual != sets.empty();
        Ok(Self { any, usual: stands_for_it.then_some(usual), has_thin_walls })
    }
}

fn is_most_of(sets: &Sets, part: Set, whole: Set) -> bool {
    sets.members(part).count() * 2 > sets.members(whole).count()
}
