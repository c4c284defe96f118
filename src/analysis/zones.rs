//! Zones: a level's chambers, and the passages between them.

use super::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Link, Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

/// A chamber is floor that a square of this side can sweep. Anything narrower is a passage.
const ROOMY: u32 = 3;
/// A passage of at most this many tiles that touches only one chamber is just a nook in its wall.
const LARGEST_NOOK: u32 = 6;

/// A chamber, or a passage or network of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Zone {
    /// The box around it.
    pub bounds: Rect,
    /// Its tile that is nearest to the middle of that box.
    pub centre: Point,
    /// How many tiles it has.
    pub size: u32,
    /// The steps from the main route to its nearest tile: 0 if that passes through, and 4294967295 if there is no way.
    pub distance: u32,
    /// True for a room or a cavern, where a 3x3 square fits; false for a passage.
    pub is_chamber: bool,
    /// True if it touches only one other zone.
    pub is_dead_end: bool,
}

pub struct Zones {
    pub list: Vec<Zone>,
    /// Each tile's place in the list plus one, or 0.
    pub labels: Vec<u32>,
    /// Sorted.
    pub links: Vec<Link>,
}

impl Zones {
    /// The distances are left at 0.
    pub fn of(open: &BitGrid, doors: &BitGrid) -> Result<Self> {
        let mut floor = open.try_clone()?;
        floor.and_not(doors);
        let chambers = Regions::of(floor.corners_of_squares(ROOMY)?.squares_from_corners(ROOMY)?, Neighbours::Four)?;
        let mut narrow = open.try_clone()?;
        narrow.and_not(&chambers.open);
        let passages = Regions::of(narrow, Neighbours::Four)?;

        let grid = open.whole();
        let mut labels = chambers.labels()?;
        let mut contacts = contacts(&passages, &chambers, &labels)?;
        // A nook takes its chamber's label, and the other passages those after the chambers'.
        let (sizes, mut count) = (passages.sizes()?, chambers.count);
        let mut passage_labels = memory::zeroed::<u32>(sizes.len())?;
        for touched in contacts.chunk_by(|a, b| a.to == b.to) {
            if let &[Link { from: chamber, to: passage }] = touched
                && sizes[passage as usize] <= LARGEST_NOOK
            {
                passage_labels[passage as usize] = chamber;
            }
        }
        for label in passage_labels[1..].iter_mut().filter(|label| **label == 0) {
            count += 1;
            *label = count;
        }
        passages.for_each_run(|y, columns, passage| {
            labels[y as usize * grid.width as usize..][columns].fill(passage_labels[passage as usize]);
        });
        contacts.retain(|contact| passage_labels[contact.to as usize] != contact.from);
        let between_zones = |contact: &Link| Link::between(contact.from - 1, passage_labels[contact.to as usize] - 1);
        let mut links = memory::collect(contacts.iter().map(between_zones))?;
        links.sort_unstable();

        let list = describe(open, &labels, &links, count, chambers.count)?;
        Ok(Self { list, labels, links })
    }
}

/// Each chamber's label and that of a passage that touches it, in order of the passage.
fn contacts(passages: &Regions, chambers: &Regions, chamber_labels: &[u32]) -> Result<Vec<Link>> {
    let (mut contacts, mut pushed, grid) = (Vec::new(), Ok(()), chambers.open.whole());
    passages.for_each_run(|y, columns, passage| {
        let run = Rect::run(y, columns);
        let ends = [run.corner() - Point::new(1, 0), run.last() + Point::new(1, 0)];
        let sides = run.points().flat_map(|at| [at - Point::new(0, 1), at + Point::new(0, 1)]);
        for at in sides.chain(ends).filter(|&at| chambers.open.has(at)) {
            let contact = Link { from: chamber_labels[grid.place_of(at)], to: passage };
            if contacts.last() != Some(&contact) {
                pushed = pushed.and_then(|()| contacts.try_push(contact));
            }
        }
    });
    contacts.sort_unstable_by_key(|contact| (contact.to, contact.from));
    contacts.dedup();
    pushed.map(|()| contacts)
}

fn describe(open: &BitGrid, labels: &[u32], links: &[Link], count: u32, chambers: u32) -> Result<Vec<Zone>> {
    let mut zones = memory::collect((0..count).map(|zone| Zone { is_chamber: zone < chambers, ..Zone::default() }))?;
    let width = open.whole().width as usize;
    let for_each_stretch = |visit: &mut dyn FnMut(usize, Rect)| {
        open.for_each_run(|y, columns| {
            let mut x = columns.start;
            for stretch in labels[y as usize * width..][columns].chunk_by(|a, b| a == b) {
                visit(stretch[0] as usize - 1, Rect::run(y, x..x + stretch.len()));
                x += stretch.len();
            }
        });
    };
    for_each_stretch(&mut |zone, stretch| {
        let zone = &mut zones[zone];
        zone.bounds = if zone.size == 0 { stretch } else { zone.bounds.joined(stretch) };
        zone.centre = stretch.corner();
        zone.size += stretch.width;
    });
    for_each_stretch(&mut |zone, stretch| {
        let zone = &mut zones[zone];
        let middle = zone.bounds.centre();
        let nearest = stretch.nearest(middle);
        if Neighbours::Four.distance(nearest, middle) < Neighbours::Four.distance(zone.centre, middle) {
            zone.centre = nearest;
        }
    });

    let mut neighbours = memory::zeroed::<u32>(zones.len())?;
    links.iter().flat_map(|link| [link.from, link.to]).for_each(|zone| neighbours[zone as usize] += 1);
    zones.iter_mut().zip(neighbours).for_each(|(zone, neighbours)| zone.is_dead_end = neighbours == 1);
    Ok(zones)
}
