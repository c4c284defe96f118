//! Any piece of a map is painted as it is in the whole.

use super::common::seeded;
use super::{paint_tiles, parsed};
use drunkard::*;
use proptest::prelude::*;

/// It has every key that looks or reaches beyond a cell.
const SKIN: &str = include_str!("../common/every_paint.skin.toml");
/// Wider than the painter takes in one go.
const WIDTH: u32 = 300;
const HEIGHT: u32 = 24;

fn random_tiles(seed: u32) -> Vec<u32> {
    let tile_of = |place| [0, 0, 0, 1, 1, 1, 1, 2, 2, 5][derive_seed(seed, place) as usize % 10];
    (0..WIDTH * HEIGHT).map(tile_of).collect()
}

/// All that is drawn in a cell, from the bottom up.
fn in_cell(layers: &[PaintedLayer], at: Point) -> Vec<(u32, i32, u8, Option<Nudge>)> {
    let of_layer = |layer: &PaintedLayer| {
        let place = (at.y - layer.cells.y) as usize * layer.cells.width as usize + (at.x - layer.cells.x) as usize;
        (layer.index_in_skin, layer.pictures[place], layer.flips[place], layer.nudges.get(place).copied())
    };
    layers.iter().filter(|layer| layer.cells.contains(at)).map(of_layer).filter(|found| found.1 != NO_PICTURE).collect()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_piece_with_a_margin_has_no_seams(seed: u32, left in 0..240_u32, top in 0..8_u32, start in -(1_i64 << 33)..1 << 33) {
        let (skin, tiles) = (parsed(SKIN), random_tiles(seed));
        let options = PaintOptions { seed: seed.into(), origin: WorldPoint::new(start, -start), ..Default::default() };
        let whole = paint_tiles(&skin, &tiles, WIDTH, options);

        let rows = tiles.chunks(WIDTH as usize).skip(top as usize).take(16);
        let piece = Vec::from_iter(rows.flat_map(|row| &row[left as usize..][..60]).copied());
        let first = Point::new((left + skin.margin()) as i32, (top + skin.margin()) as i32);
        let origin = WorldPoint::new(start + i64::from(first.x), i64::from(first.y) - start);
        let layers = paint_tiles(&skin, &piece, 60, PaintOptions { origin, beyond: Beyond::Margin, ..options });
        let cells = Rect::new(0, 0, 60 - 2 * skin.margin(), 16 - 2 * skin.margin());
        prop_assert!(cells.height > 0 && layers.iter().all(|layer| layer.cells == cells));
        for at in cells.points() {
            prop_assert_eq!(in_cell(&layers, at), in_cell(&whole, at + first));
        }
    }

    #[test]
    fn repainting_round_an_edit_is_as_good_as_painting_it_all(seed: u32, x in 0..WIDTH, y in 0..HEIGHT) {
        let (skin, mut tiles) = (parsed(SKIN), random_tiles(seed));
        let before = paint_tiles(&skin, &tiles, WIDTH, Default::default());
        let tile = &mut tiles[(y * WIDTH + x) as usize];
        *tile = (*tile + 1) % 3;
        let after = paint_tiles(&skin, &tiles, WIDTH, Default::default());
        let changed = Some(Rect::new(x as i32, y as i32, 1, 1));
        let near = paint_tiles(&skin, &tiles, WIDTH, PaintOptions { changed, ..Default::default() });
        prop_assert!(near.iter().all(|layer| layer.cells.width <= 2 * skin.margin() + 1));
        for at in Rect::new(0, 0, WIDTH + 1, HEIGHT + 1).points() {
            let source = if near.iter().any(|layer| layer.cells.contains(at)) { &near } else { &before };
            prop_assert_eq!(in_cell(source, at), in_cell(&after, at));
        }
    }
}

#[test]
fn an_edit_that_is_nowhere_near_paints_nothing() {
    for changed in [Rect::new(i32::MAX, i32::MIN, u32::MAX, 5), Rect::new(900, 0, 4, 4), Rect::new(1, 1, 0, 0)] {
        let options = PaintOptions { changed: Some(changed), ..Default::default() };
        assert!(
            paint_tiles(&parsed(SKIN), &random_tiles(1), WIDTH, options).iter().all(|layer| layer.pictures.is_empty())
        );
    }
}

#[test]
fn a_map_must_be_larger_than_its_margins() {
    let (skin, options) = (parsed(SKIN), PaintOptions { beyond: Beyond::Margin, ..Default::default() });
    let view = TileView::new(&[0; 9], 3, 3, 1).unwrap();
    assert_eq!(skin.for_tiles([]).unwrap().paint(view, &options), Err(Error::PaintSize));
}

/// A paint with one choice is drawn many cells at a time, and one with several a cell at a time.
#[test]
fn overlapping_parts_stack_in_one_order_wherever_a_piece_starts() {
    let wide = "{ parts = [1, { picture = 2, offset = [16, 0] }, { picture = 3, offset = [-16, 0] }, { picture = 4, offset = [20, 0] }] }";
    let with = |choices: &str| {
        super::with_paints(&format!("{{ pattern = '*.#', mirror = 'x', covers = false, pictures = [{choices}] }}"))
    };
    let tiles = random_tiles(1);
    let whole = paint_tiles(&with(wide), &tiles, WIDTH, PaintOptions::default());
    assert!(whole.len() > 4);
    assert_eq!(whole, paint_tiles(&with(&format!("{wide}, {wide}")), &tiles, WIDTH, PaintOptions::default()));

    let changed = Rect::new(37, 0, 200, HEIGHT);
    let piece = paint_tiles(&with(wide), &tiles, WIDTH, PaintOptions { changed: Some(changed), ..Default::default() });
    assert!(changed.points().all(|at| in_cell(&piece, at) == in_cell(&whole, at)));
}
