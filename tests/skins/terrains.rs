//! Paints that join up.

use super::common::seeded;
use super::{paint_art, paint_tiles, parsed, shown, with_paints};
use drunkard::*;
use proptest::prelude::*;

/// The 47 pictures of one terrain among nothing, with the highest mask first.
fn blob_pictures(terrain: u8, first: usize) -> String {
    let picture = |(index, mask): (usize, &u8)| {
        let around = Vec::from_iter((0..8).map(|place| (mask >> place & 1) * terrain));
        format!("{{ picture = {}, middle = {terrain}, around = {around:?} }},", first + index)
    };
    Autotile::Blob47.masks().iter().enumerate().rev().map(picture).collect()
}

fn walls_and_floor() -> impl Strategy<Value = (u32, Vec<u32>)> {
    (1..80_u32, 1..6_usize)
        .prop_flat_map(|(width, height)| (Just(width), prop::collection::vec(0..2_u32, width as usize * height)))
}

fn autotiles(tiles: &[u32], width: u32, set: Autotile, beyond: Beyond) -> Vec<u8> {
    let view = TileView::new(tiles, width, tiles.len() as u32 / width, 1).unwrap();
    Solids::new(view, &SceneOptions { solid: None, beyond }).unwrap().autotile(set).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_template_gives_the_autotiles((width, tiles) in walls_and_floor()) {
        for set in Autotile::ALL {
            let skin = with_paints(&format!("{{ tiles = 'wall', template = '{}' }}", set.name()));
            let is_blank = |index| index == NO_TILE || (set == Autotile::Dual && index == 0);
            for beyond in [Beyond::Solid, Beyond::Open, Beyond::Nearest] {
                let layer = &paint_tiles(&skin, &tiles, width, PaintOptions { beyond, ..Default::default() })[0];
                let indices = autotiles(&tiles, width, set, beyond).into_iter();
                let expected = Vec::from_iter(indices.map(|index| if is_blank(index) { NO_PICTURE } else { index.into() }));
                prop_assert_eq!((&layer.pictures, layer.has_near_misses), (&expected, false));
            }
        }
    }

    /// As most of Godot's sheets are drawn: neither terrain's pictures say anything of the other.
    #[test]
    fn terrains_that_were_drawn_apart_still_meet((width, tiles) in walls_and_floor()) {
        let pictures = blob_pictures(1, 100) + &blob_pictures(2, 0);
        let skin = with_paints(&format!("{{ terrains = ['floor', 'wall'], pictures = [{pictures}] }}"));
        let indices = autotiles(&tiles, width, Autotile::Blob47, Beyond::Solid).into_iter();
        let whole_floor = 146;
        let expected = Vec::from_iter(indices.map(|index| if index == NO_TILE { whole_floor } else { index.into() }));
        prop_assert_eq!(&paint_tiles(&skin, &tiles, width, Default::default())[0].pictures, &expected);
    }
}

#[test]
fn a_template_may_lie_anywhere_in_a_wider_sheet() {
    let skin = parsed(
        "sheet = [{ image = 'a.png', columns = 6, rows = 5 }]
        layer = [{ name = 'a', paint = [{ tiles = 'water', template = 'edge16', top_left = 8 }] }]",
    );
    // East alone is index 2, and west alone is index 8, which starts the third row.
    assert_eq!(paint_art(&skin, &["~~."])[0].pictures, [10, 20, NO_PICTURE]);
}

#[test]
fn the_dual_grid_is_larger_and_half_a_cell_back() {
    for (keys, offset) in [("", Point::new(-8, -8)), ("isometric = true\ntile_size = [32, 16]", Point::new(0, -8))] {
        let skin =
            parsed(&format!("{keys}\nlayer = [{{ name = 'a', paint = {{ tiles = 'water', template = 'dual' }} }}]"));
        let layer = &paint_art(&skin, &["~"])[0];
        assert_eq!((shown(layer), layer.offset, layer.is_on_corners), (vec!["24".into(), "18".into()], offset, true));
    }
}

#[test]
fn the_lower_terrain_gets_the_edge_and_bare_ground_is_left() {
    let sides = |picture, east, west| {
        format!("{{ picture = {picture}, around = [1, 0, {east}, 0, 1, 0, {west}, 0], middle = 2 }},")
    };
    let pictures = sides(1, 2, 1) + &sides(2, 2, 2) + &sides(3, 1, 2);
    let paint = format!(
        "terrains = [{{ not = 'water' }}, 'water'], joins = 'sides', over_ground = true, pictures = [{pictures}]"
    );
    let skin = with_paints(&format!("{{ {paint} }}, {{ pictures = 0 }}"));
    let exact = &paint_art(&skin, &[".~~~."])[0];
    assert_eq!((shown(exact), exact.has_near_misses), (vec!["01230".into()], false));
    assert!(paint_art(&skin, &["~~", "~~"])[0].has_near_misses);
}

#[test]
fn a_picture_that_is_already_flipped_can_be_turned() {
    // As drawn, the wall leads north, so the flip leaves it leading west.
    let pictures = "{ picture = 1, flip = 'd', around = [0, 0, 0, 0, 0, 0, 1, 0] }, { picture = 2, middle = 1, around = [1, 1, 1, 1, 1, 1, 1, 1] }";
    let skin = with_paints(&format!("{{ terrains = 'wall', joins = 'sides', turn = true, pictures = [{pictures}] }}"));
    let layer = &paint_art(&skin, &[".....", "..#..", ".###.", "..#..", "....."])[0];
    let leads = |place: usize| {
        let flips = layer.flips[place];
        let (x, y) = if flips & FLIP_DIAGONALLY == 0 { (0, -1) } else { (-1, 0) };
        (if flips & FLIP_HORIZONTALLY == 0 { x } else { -x }, if flips & FLIP_VERTICALLY == 0 { y } else { -y })
    };
    assert_eq!(shown(layer), ["-----", "--1--", "-121-", "--1--", "-----"]);
    assert_eq!([7, 11, 13, 17].map(leads), [(0, 1), (1, 0), (-1, 0), (0, -1)]);
}
