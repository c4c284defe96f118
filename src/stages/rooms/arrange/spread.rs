//! Putting a draft's rooms on a board, far enough apart for corridors to leave them on every side.

use super::board::{Board, Corridor, is_near};
use super::drawing::Drawing;
use super::form::Form;
use super::router::MOST_TILES;
use super::site::{Rock, Site};
use super::vector::Vector;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory;
use alloc::vec::Vec;

/// Beyond the outermost rooms, in widths of a corridor and its wall: for rooms that are pushed out, and corridors round
/// them. Maps depend on it.
const RIM_LANES: u32 = 6;

/// Each room has `slack` more tiles round it than it needs. The board has no corridors yet.
/// `None` if it would be too large, or a room finds no place on it.
pub fn spread(
    mut forms: Vec<Form>,
    drawing: &Drawing,
    slack: u32,
    body: u32,
    rock: &Rock,
    site: &Site,
) -> Result<Option<Board>> {
    let Drawing { middles, bends } = drawing;
    for (form, &middle) in forms.iter_mut().zip(middles) {
        form.move_to((site.anchor + middle - Vector::size_of(form.bounds) * 0.5).rounded());
    }
    let bent = bends.iter().flatten().map(|&bend| Rect::tile((site.anchor + bend).rounded()));
    let extent = forms.iter().map(|form| form.bounds).chain(bent).reduce(Rect::joined).unwrap_or_default();
    // Rooms may have to go right round an obstacle.
    let detour = if rock.has_obstacles() { extent.width.max(extent.height) / 2 } else { 0 };
    let window = extent.grown((RIM_LANES * (body + 1) + 2 * slack + detour) as i32);
    if u64::from(window.width) * u64::from(window.height) > MOST_TILES {
        return Ok(None);
    }
    let to_own = Point::default() - window.corner();
    let mut board = Board {
        origin: window.corner(),
        area: site.area.moved(to_own),
        body,
        forms,
        corridors: memory::collect(bends.iter().map(|_| Corridor::default()))?,
        solid: rock.obstacles_in(window)?,
        has_obstacles: rock.has_obstacles(),
        dug: BitGrid::new(window.width, window.height)?,
    };

    let mut claimed = board.solid.try_clone()?;
    let mut from_the_anchor = memory::collect(0..middles.len())?;
    from_the_anchor.sort_unstable_by_key(|&room| (site.pinned != Some(room), middles[room].length() as u32, room));
    for room in from_the_anchor {
        let margin = (body + 1 + slack) as i32;
        let wanted = board.forms[room].bounds.moved(to_own).grown(margin);
        let is_free = |claim: &Rect| site.pinned == Some(room) || board.holds(*claim) && !is_near(&claimed, *claim);
        let rings = (0..window.width.max(window.height) as i32).flat_map(ring);
        let Some(claim) = rings.map(|shift| wanted.moved(shift)).find(is_free) else { return Ok(None) };
        claimed.set_rect(claim);
        board.forms[room].bounds = claim.grown(-margin);
        board.solid.set_rect(claim.grown(-margin));
    }
    Ok(Some(board))
}

/// The points that are so many steps from the origin.
fn ring(steps: i32) -> impl Iterator<Item = Point> {
    (0..steps.max(1)).flat_map(move |near| {
        let far = steps - near;
        [Point::new(far, near), Point::new(-near, far), Point::new(-far, -near), Point::new(near, -far)]
    })
}
