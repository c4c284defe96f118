//! `furnish`, checked on the finished level.

use super::common::{around, points};
use super::{after_art, after_dungeon, count_things, level, level_of, parsed, rooms_of};
use drunkard::*;
use std::collections::HashSet;

const SEEDS: u64 = 25;
/// Nine by seven, with a way in at the bottom.
const HALL: [&str; 8] =
    [".........", ".........", ".........", ".........", ".........", ".........", ".........", "####+####"];

#[derive(Clone, Debug)]
struct Piece {
    kind: String,
    tiles: Rect,
    facing: Facing,
    blocks: bool,
}

impl Piece {
    fn beyond(&self, side: Facing) -> Vec<Point> {
        self.tiles.points().map(|at| at + side.step()).filter(|&at| !self.tiles.contains(at)).collect()
    }

    fn touches(&self, other: &Self) -> bool {
        Facing::ALL.into_iter().flat_map(|side| self.beyond(side)).any(|at| other.tiles.contains(at))
    }
}

fn pieces(level: &Drunkard) -> Vec<Piece> {
    let piece = |(thing, furniture): (Thing, Option<Furniture>)| {
        let found = furniture?;
        Some(Piece {
            kind: thing.kind.into(),
            tiles: found.tiles_from(thing.at),
            facing: found.facing,
            blocks: found.blocks,
        })
    };
    level.things().zip(level.thing_furniture()).filter_map(piece).collect()
}

fn in_the_hall(items: &str) -> impl Iterator<Item = (Drunkard<'static>, Vec<Piece>)> {
    let recipe = after_art(&HALL, &format!("{{ use = 'furnish', required = true, items = [{items}] }}"));
    (0..SEEDS).map(move |seed| level_of(&recipe, seed)).map(|level| {
        let found = pieces(&level);
        (level, found)
    })
}

fn is_wall(level: &Drunkard, at: Point) -> bool {
    level.tile(at) == Some(level.palette().wall)
}

/// The tiles that a square of this side can cover, from the up stairs.
fn reach(level: &Drunkard, body: u32, is_open: impl Fn(Point) -> bool) -> HashSet<Point> {
    let square = |corner: Point| Rect::new(corner.x, corner.y, body, body).points();
    let up = level.stairs().unwrap().up;
    let mut to_visit: Vec<_> = square(up - Point::new(body as i32 - 1, body as i32 - 1)).collect();
    let mut corners = HashSet::new();
    while let Some(corner) = to_visit.pop() {
        if square(corner).all(&is_open) && corners.insert(corner) {
            to_visit.extend(around(corner, Neighbours::Four));
        }
    }
    corners.into_iter().flat_map(square).collect()
}

#[test]
fn crowded_furniture_is_never_in_the_way() {
    let items = "{ kind = 'shelf', size = [2, 1], blocks = true, against = 'wall', count = [0, 2], every = 12 },
        { kind = 'crate', size = [[1, 2], [1, 2]], blocks = true, count = 0, every = 3 },
        { kind = 'rat', count = 0, every = 9 }";
    for (first, body) in [("dungeon", 1), ("keep", 1), ("caverns", 1), ("crypt", 2), ("dungeon", 3)] {
        let bare = parsed(&format!("body = {body}\nstage = [{{ recipe = '{first}' }}]"));
        let furnished = parsed(&format!(
            "body = {body}\nstage = [{{ recipe = '{first}' }}, {{ use = 'furnish', items = [{items}] }}]"
        ));
        let shut = ["gate", "secret_door"]
            .map(|name| furnished.tiles().iter().find(|kind| kind.name() == name).map(|kind| kind.value));
        let mut levels_kept = 0;
        for seed in 0..SEEDS / 2 {
            let level = level_of(&furnished, seed);
            levels_kept += u64::from(level.tiles() == level_of(&bare, seed).tiles());
            let all = pieces(&level);
            assert!(all.len() > 20, "{first} {seed}");
            let covered: Vec<_> = all.iter().flat_map(|piece| piece.tiles.points()).collect();
            assert_eq!(covered.len(), HashSet::<_>::from_iter(&covered).len(), "{first} {seed}: pieces overlap");
            let blocked: HashSet<_> =
                all.iter().filter(|piece| piece.blocks).flat_map(|piece| piece.tiles.points()).collect();

            for gates_are_shut in [false, true] {
                let is_open = |at| level.view().is_walkable(at) && !(gates_are_shut && shut.contains(&level.tile(at)));
                let round_furniture = reach(&level, 1, |at| is_open(at) && !blocked.contains(&at));
                assert_eq!(round_furniture, &reach(&level, 1, is_open) - &blocked, "{first} {seed}");
            }
            let by_the_body = reach(&level, body, |at| level.view().is_walkable(at) && !blocked.contains(&at));
            for piece in &all {
                assert!(
                    piece.beyond(piece.facing).iter().all(|at| by_the_body.contains(at)),
                    "{first} {seed}: {piece:?}"
                );
                let mut beside = Facing::ALL.into_iter().flat_map(|side| piece.beyond(side)).map(|at| level.tile(at));
                assert!(
                    !beside.any(|tile| tile == Some(level.palette().door) || shut.contains(&tile)),
                    "{first} {seed}"
                );
            }
        }
        // The runner's own check would hide a fault in the stage, by making the level again.
        assert!(levels_kept >= SEEDS / 2 - 2, "furniture had {first} made again, but for {levels_kept} seeds");
    }
}

#[test]
fn a_piece_has_its_back_to_a_wall_or_a_corner() {
    let items = "{ kind = 'desk', size = [3, 2], against = 'corner' }, { kind = 'shelf', size = [2, 1], against = 'wall', count = 3 }";
    for (level, all) in in_the_hall(items) {
        assert_eq!(all.len(), 4);
        for piece in all {
            let is_walled = |side: Facing| piece.beyond(side).into_iter().all(|at| is_wall(&level, at));
            let behind = Facing::ALL.into_iter().find(|side| side.step() + piece.facing.step() == Point::default());
            assert!(is_walled(behind.unwrap()), "{piece:?}");
            if piece.kind == "desk" {
                assert_eq!(Facing::ALL.into_iter().filter(|&side| is_walled(side)).count(), 2);
                assert_eq!((piece.beyond(piece.facing).len(), piece.tiles.points().count()), (3, 6));
            }
        }
    }
}

#[test]
fn a_chapel_is_laid_out_from_its_altar() {
    let items = "{ kind = 'altar', against = 'wall', spot = 'far_from_door', blocks = true },
        { kind = 'candle', beside = 'altar', against = 'wall', pattern = 'pairs' },
        { kind = 'pew', size = [3, 1], pattern = 'rows', faces = 'altar', blocks = true }";
    for (_, all) in in_the_hall(items) {
        let [altar, left, right, pews @ ..] = &all[..] else { panic!("{all:?}") };
        assert_eq!((altar.tiles, altar.facing), (Rect::new(5, 1, 1, 1), Facing::South));
        assert!(left.touches(altar) && right.touches(altar) && left.tiles.x + right.tiles.x == 10);
        assert!(pews.len() >= 2 && pews.iter().all(|pew| pew.facing == Facing::North));
        assert_eq!(HashSet::from_iter(pews.iter().map(|pew| pew.tiles.x)), HashSet::from([2, 6]));
    }
}

#[test]
fn a_table_is_in_the_middle_with_stools_beside_it_and_a_guard_facing_it() {
    let items = "{ kind = 'table', size = [3, 1], spot = 'middle', against = 'nothing', blocks = true },
        { kind = 'stool', beside = 'table', count = 4 }, { kind = 'guard', faces = 'table' }";
    for (_, all) in in_the_hall(items) {
        let [table, stools @ .., guard] = &all[..] else { panic!("{all:?}") };
        assert_eq!(table.tiles, Rect::new(4, 4, 3, 1));
        assert!(stools.len() == 4 && stools.iter().all(|stool| stool.touches(table)));
        let mut ahead = std::iter::successors(Some(guard.tiles.centre()), |&at| Some(at + guard.facing.step())).take(9);
        assert!(!guard.touches(table) && ahead.any(|at| table.tiles.contains(at)));
    }
}

#[test]
fn neighbours_are_shared_out_evenly() {
    let items = "{ kind = 'bed', size = [1, 2], against = 'wall', pattern = 'rows', gap = 2, count = 3 }, { kind = 'chest', beside = 'bed', count = 3 }";
    for (_, all) in in_the_hall(items) {
        let (beds, chests) = all.split_at(3);
        assert_eq!(Vec::from_iter(beds.windows(2).map(|pair| pair[1].tiles.x - pair[0].tiles.x)), [3, 3]);
        assert!(beds.iter().all(|bed| chests.iter().filter(|chest| chest.touches(bed)).count() == 1));
    }
}

#[test]
fn a_set_is_placed_whole_or_not_at_all() {
    let recipe = after_dungeon(
        "{ use = 'furnish', sets = [{ tag = 'hall', floor = 'sand', items = ['lamp', { kind = 'dais', size = [5, 4], against = 'nothing' }] }] }",
    );
    let sand = recipe.tiles().iter().find(|kind| kind.name() == "sand").map(|kind| kind.value);
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        let rooms = rooms_of(&level);
        assert!(count_things(&level, "dais") > 0 && rooms.list.iter().any(|room| !room.has_tag("hall")));
        for (place, room) in (0..).zip(&rooms.list) {
            let inside =
                pieces(&level).iter().filter(|piece| rooms.room_at(piece.tiles.centre()) == Some(place)).count();
            let has_sand = rooms.tiles_of(place).any(|at| level.tile(at) == sand);
            assert_eq!((inside, has_sand), if room.has_tag("hall") { (2, true) } else { (0, false) }, "seed {seed}");
        }
    }
}

#[test]
fn a_new_floor_keeps_what_stood_on_it_and_takes_later_things() {
    let things = "{ use = 'add_things', name = 'before', kind = 'rat', count = 5 }";
    let recipe = after_art(
        &HALL,
        &format!(
            "{things}, {{ use = 'furnish', sets = [{{ floor = 'sand' }}] }}, {{ use = 'add_things', kind = 'bat', count = 20 }}"
        ),
    );
    let level = level_of(&recipe, 1);
    assert_eq!((count_things(&level, "rat"), count_things(&level, "bat")), (5, 20));
    assert_eq!(super::picture(&recipe, &level)[3], "_________");
}

#[test]
fn a_tagged_room_gets_the_set_with_its_tag_and_no_set_repeats_early() {
    let sets = Vec::from_iter((0..30).map(|set| format!("{{ tag = 'k{set}', items = ['i{set}'] }}"))).join(", ");
    let recipe = parsed(&format!(
        "stage = [{{ use = 'carve_bsp', min_room = 5 }}, {{ use = 'tag_rooms', tag = 'k7', count = 3 }}, {{ use = 'tag_rooms', name = 'shop', tag = 'shop' }},
         {{ use = 'furnish', no_repeats = true, count = 12, sets = [{sets}] }}]"
    ));
    for seed in 0..SEEDS {
        let level = level_of(&recipe, seed);
        assert_eq!((count_things(&level, "i7"), level.things().count()), (3, 12), "seed {seed}");
        assert_eq!(HashSet::<_>::from_iter(level.things().map(|thing| thing.kind)).len(), 10);
        assert!(rooms_of(&level).list.iter().all(|room| room.tags().len() <= 1));
    }
}

#[test]
fn a_named_room_that_is_too_small_leaves_a_note() {
    let text = "stage = [{ use = 'carve_bsp', max_room = 8 }, { use = 'tag_rooms', tag = 'shop' },
        { use = 'furnish', where.tag = 'shop', items = [{ kind = 'ship', size = [12, 12] }] }]";
    assert_eq!(Vec::from_iter(level(text, 1).notes()), ["\"furnish\" placed 0 of 1: it found no place for the rest"]);
}

#[test]
fn paths_and_surveys_go_round_what_blocks() {
    for blocks in [false, true] {
        let item = format!("{{ kind = 'table', size = [5, 1], spot = 'middle', blocks = {blocks} }}");
        let (level, all) = in_the_hall(&item).next().unwrap();
        let path = level.cheapest_path(Point::new(5, 1), Point::new(5, 7), &PathOptions::default()).unwrap();
        assert_eq!(path.points.len(), if blocks { 13 } else { 7 });
        let zones = level.survey(None).unwrap().zone_map;
        let in_no_zone = points(&level).into_iter().zip(zones).filter(|&(at, zone)| zone == 0 && !is_wall(&level, at));
        assert_eq!(
            Vec::from_iter(in_no_zone.map(|(at, _)| at)),
            Vec::from_iter(all[0].tiles.points().filter(|_| blocks))
        );
    }
}

#[test]
fn a_later_stage_that_shuts_furniture_in_is_named() {
    let recipe = after_art(
        &HALL,
        "{ use = 'furnish', items = [{ kind = 'altar', against = 'wall', spot = 'far_from_door' }] }, { use = 'unlock' },
         { use = 'stamp_vault', name = 'rubble', at = [5, 2], art = '#' }",
    );
    let message = Drunkard::new(11, 10).unwrap().run(&recipe, 1).unwrap_err().to_string();
    assert!(message.contains("\"rubble\"") && message.contains("could not be walked up to"), "{message}");
}

#[test]
fn a_room_brings_its_tiles_to_any_tileset() {
    let value_of = |recipe: &Recipe, name: &str| recipe.tiles().iter().find(|kind| kind.name() == name).unwrap().value;
    let with_a_library = after_dungeon("{ recipe = 'rooms/library' }");
    assert_eq!(value_of(&with_a_library, "floor"), value_of(&Recipe::built_in("dungeon").unwrap(), "floor"));
    assert!(count_things(&level_of(&with_a_library, 1), "bookshelf") > 1);

    let own = "tiles = { ice = { symbol = 'i' }, glass = { symbol = 'g', walkable = false } }";
    let mixed = parsed(&format!(
        "{own}\nstage = [{{ recipe = 'dungeon' }}, {{ recipe = {{ tileset = 'extended', stage = [] }} }}]"
    ));
    assert_eq!(["wall", "water", "glass", "floor", "ice"].map(|name| value_of(&mixed, name)), [0, 1, 24, 64, 128]);
}

#[test]
fn a_step_digs_with_its_own_floor() {
    let stages = "{ FLOOR stage = [{ use = 'carve_cave' }, { use = 'tidy' }] }, { use = 'add_stairs' }, { use = 'add_things', count = 9 }";
    let [plain, sandy] = ["", "floor = 'sand',"]
        .map(|floor| parsed(&format!("tileset = 'common'\nstage = [{}]", stages.replace("FLOOR", floor))));
    let (on_floor, on_sand) = (level_of(&plain, 3), level_of(&sandy, 3));
    assert_eq!(super::picture(&plain, &on_floor).concat().replace('.', "_"), super::picture(&sandy, &on_sand).concat());
    assert!(on_sand.things().eq(on_floor.things()) && on_sand.things().len() == 9);
}

#[test]
fn an_item_is_left_out_with_the_one_that_it_stands_by() {
    let items = "{ kind = 'table', count = [0, 1] }, { kind = 'chair', beside = 'table' }";
    assert_eq!(HashSet::from_iter(in_the_hall(items).map(|(_, all)| all.len())), HashSet::<usize>::from([0, 2]));
}

#[test]
fn the_stages_floor_is_laid_in_each_room_that_it_furnishes() {
    let recipe = after_art(&HALL, "{ use = 'furnish', floor = 'sand', items = ['stool'] }");
    assert_eq!(level_of(&recipe, 1).tiles().iter().filter(|&&tile| Some(tile) == recipe.tile("sand")).count(), 63);
}
