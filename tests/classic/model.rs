//! The classic API against a slow, obviously right model, with extreme arguments and tiny maps.

use drunkard::{Drunkard, Place, Point};
use proptest::prelude::*;

type Spot = (i128, i128);

#[derive(Default)]
struct Model {
    size: Spot,
    tiles: Vec<u32>,
    marked: Vec<Spot>,
    opened: Vec<Spot>,
    inset: i128,
    threshold: u32,
    at: Spot,
    target: Spot,
}

impl Model {
    fn in_bounds(&self, (x, y): Spot) -> bool {
        x >= self.inset && y >= self.inset && x < self.size.0 - self.inset && y < self.size.1 - self.inset
    }

    fn by_column(&self) -> Vec<Spot> {
        (0..self.size.0).flat_map(|x| (0..self.size.1).map(move |y| (x, y))).collect()
    }

    fn mark(&mut self, spot: Spot, tile: u32) {
        if !self.in_bounds(spot) {
            return;
        }
        self.tiles[(spot.1 * self.size.0 + spot.0) as usize] = tile;
        if tile < self.threshold {
            self.marked.retain(|&other| other != spot);
            self.opened.retain(|&other| other != spot);
        } else if !self.marked.contains(&spot) {
            self.marked.push(spot);
        }
    }

    fn mark_where(&mut self, tile: u32, covers: impl Fn(i128, i128) -> bool) {
        for (x, y) in self.by_column() {
            if covers(x - self.at.0, y - self.at.1) {
                self.mark((x, y), tile);
            }
        }
    }

    fn flush(&mut self) {
        for spot in std::mem::take(&mut self.marked) {
            if !self.opened.contains(&spot) {
                self.opened.push(spot);
            }
        }
    }

    fn blocked(&self, reach: Spot, covers: impl Fn(i128, i128) -> bool) -> bool {
        let (x, y) = self.at;
        !self.in_bounds((x - reach.0, y - reach.1))
            || !self.in_bounds((x + reach.0, y + reach.1))
            || self.opened.iter().any(|spot| covers(spot.0 - x, spot.1 - y))
    }

    fn step(&mut self, (dx, dy): Spot) {
        let next = (self.at.0 + dx, self.at.1 + dy);
        if self.in_bounds(next) || !self.in_bounds(self.at) {
            self.at = ((next.0 as i32).into(), (next.1 as i32).into());
        }
    }

    #[allow(clippy::neg_cmp_op_on_partial_ord)]
    fn weighted_step(&self, w: f64, u: f64) -> Spot {
        let (x, y) = ((self.target.0 - self.at.0).signum(), (self.target.1 - self.at.1).signum());
        let v = u - w * 0.5;
        match x == 0 || y == 0 {
            true if !(u >= w * 0.5) => (x, y),
            true if v < w * (1.0 / 6.0) + (1.0 - w) * (1.0 / 3.0) => (-y.abs(), -x.abs()),
            true if v < w * (2.0 / 6.0) + (1.0 - w) * (2.0 / 3.0) => (y.abs(), x.abs()),
            true => (-x, -y),
            false if u < w * 0.5 => (x, 0),
            false if u < w => (0, y),
            false if u < w + (1.0 - w) * 0.5 => (-x, 0),
            false => (0, -y),
        }
    }
}

fn spot(point: Point) -> Spot {
    (point.x.into(), point.y.into())
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![12 => -1..5, 4 => 0..24, 1 => any::<i32>(), 1 => prop::sample::select(vec![i32::MIN, i32::MAX])]
}

fn weight() -> impl Strategy<Value = f64> {
    prop_oneof![4 => -0.5..2.5, 1 => prop::sample::select(vec![f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, 1.0])]
}

proptest! {
    #![proptest_config(crate::common::seeded(1500))]

    #[test]
    fn calls_match_the_model(
        (width, height) in prop_oneof![(0..4u32, 0..4u32), (0..24u32, 0..16u32)],
        seed: u32,
        calls in prop::collection::vec((0..20, number(), number(), 0..3u32, weight()), 0..250),
    ) {
        let (mut real, mut twin) = (Drunkard::new(width, height)?, Drunkard::new(0, 0)?);
        real.set_seed(seed);
        twin.set_seed(seed);
        let size = (width.into(), height.into());
        let mut model = Model { size, tiles: real.tiles().into(), threshold: 1, at: (-1, -1), target: (-1, -1), ..Model::default() };
        let mut range = |low: i128, high: i128| low + ((i128::from(twin.rng().bits()) * (high + 1 - low)) >> 32);

        for (call, a, b, tile, weight) in calls {
            let (point, (p, q)) = (Point::new(a, b), (i128::from(a as u32), i128::from(b as u32)));
            let in_disc = |x: i128, y: i128| x * x + y * y <= p * p;
            match call {
                0 => { real.start_at(point); model.at = spot(point) }
                1 => { real.aim_at(point); model.target = spot(point) }
                2 => { real.mark(point, tile); model.mark(spot(point), tile) }
                3 => {
                    real.mark_plus(tile);
                    for (x, y) in [(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)] {
                        model.mark((model.at.0 + x, model.at.1 + y), tile);
                    }
                }
                4 => { real.mark_rect(a as u32, b as u32, tile); model.mark_where(tile, |x, y| x.abs() <= p && y.abs() <= q) }
                5 => { real.mark_circle(a as u32, tile); model.mark_where(tile, in_disc) }
                6 => { real.mark_all(tile); model.mark_where(tile, |_, _| true) }
                7 | 8 => { real.flush_marks(); model.flush() }
                9 => { real.set_border(tile == 0); model.inset = (tile == 0).into() }
                10 => { real.set_open_threshold(tile.max(a as u32 % 2)); model.threshold = tile.max(a as u32 % 2) }
                11 => { real.step_by(point); model.step(spot(point)) }
                12 => {
                    real.step_to_target(weight);
                    model.step(model.weighted_step(weight, range(0, u32::MAX.into()) as f64 / 2f64.powi(32)));
                }
                13 => prop_assert_eq!(i128::from(real.rng().range(a, b)), range(a.into(), b.into())),
                14 => {
                    let in_rect = |x: i128, y: i128| x.abs() <= p + 1 && y.abs() <= q + 1;
                    prop_assert_eq!(real.is_opened_on_rect(a as u32, b as u32), model.blocked((p + 1, q + 1), in_rect));
                    prop_assert_eq!(real.is_opened_on_circle(a as u32), model.blocked((p, p), in_disc));
                }
                15 => {
                    real.start(Place::Anywhere);
                    model.at = (range(model.inset, size.0 - 1 - model.inset), range(model.inset, size.1 - 1 - model.inset));
                }
                16 => {
                    real.adopt_tiles();
                    let by_row = (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))).zip(&model.tiles);
                    model.opened = by_row.filter(|(_, tile)| **tile >= model.threshold).map(|(spot, _)| spot).collect();
                    model.marked.clear();
                }
                _ => {
                    let picked = model.opened.get(range(0, model.opened.len() as i128 - 1) as usize).copied().unwrap_or((0, 0));
                    if call == 17 { real.aim(Place::Opened); model.target = picked } else { real.start(Place::Opened); model.at = picked }
                }
            }
            prop_assert_eq!((real.tiles(), spot(real.target())), (&model.tiles[..], model.target));
            prop_assert_eq!((spot(real.position()), real.count_opened() as usize), (model.at, model.opened.len()));
            prop_assert_eq!(real.is_opened(point), model.opened.contains(&spot(point)));
            prop_assert_eq!(real.is_marked(point), model.marked.contains(&spot(point)));
        }
    }
}

#[test]
fn plans_with_a_closure_reach_their_share() {
    let mut rounds = 0;
    let mut map = Drunkard::new(60, 40).unwrap();
    map.set_seed(3);
    let patterns = vec![
        (3, drunkard::Pattern::Cave(drunkard::CavePattern::new(1, 0.5).unwrap())),
        (1, drunkard::Pattern::Custom(Box::new(|_| rounds += 1))),
    ];
    map.carve_plans(&mut drunkard::Plans { patterns, open_share: 0.4, ..Default::default() });
    assert!((0.4..0.5).contains(&map.share_opened()) && rounds > 0);
}
