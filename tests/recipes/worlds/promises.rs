//! What holds for every world: it is a pure function, and it is joined.

use super::{Region, random, with};
use crate::parsed;
use crate::random_stages::Dice;
use drunkard::{Neighbours, Point, Recipe, RecipeWorld, Rect, TileView, WORLD_LIMIT, WorldPoint, label_regions};
use std::collections::HashSet;

const TWO_CHUNKS: u32 = 128;
const SIDE: u32 = 480;
/// By the origin, and as far from it as a region can be, each way.
const PLACES: [i64; 5] = [-200, 0, 123_456_789, -WORLD_LIMIT, WORLD_LIMIT - SIDE as i64];

/// Calls `check` with a region of each of some worlds: the built-in ones, and then random ones, with each body.
fn for_each_case(check: impl Fn(&Recipe, &RecipeWorld, &Region, u32, &mut Dice)) {
    let cases = std::env::var("DRUNKARD_SEEDS").map_or(40, |cases| cases.parse().unwrap());
    for case in 0..cases {
        let dice = &mut Dice(case);
        let body = dice.pick(&[1, 1, 1, 2, 3, 4]);
        let recipe = match Recipe::built_in_world_names().nth(case as usize % 5) {
            Some(name) => with(Recipe::built_in(name).unwrap(), "body", body.min(3)),
            None => match Recipe::parse(&random::recipe(dice, body)) {
                Err(error) if error.message().contains("this landmark") => continue,
                recipe => recipe.unwrap(),
            },
        };
        let body = if case % 5 < 2 { body.min(3) } else { body };
        let world = RecipeWorld::new(&recipe, case << 33 | case).unwrap();
        let mut corner = WorldPoint::new(dice.pick(&PLACES), dice.pick(&PLACES));
        // Rare landmarks need seeking out.
        let found = recipe
            .landmarks()
            .next()
            .filter(|_| dice.below(2) == 0)
            .and_then(|name| world.nearest(name, corner).unwrap());
        if let Some(found) = found {
            let inside = |at: i64| (at - i64::from(SIDE / 2)).clamp(PLACES[3], PLACES[4]);
            corner = WorldPoint::new(inside(found.at.x), inside(found.at.y));
        }
        let checked = std::panic::AssertUnwindSafe(|| {
            check(&recipe, &world, &Region::of(&world, corner, SIDE, SIDE), body, dice)
        });
        std::panic::catch_unwind(checked).unwrap_or_else(|_| panic!("case {case}, at {corner:?}:\n{}", recipe.text()));
    }
}

fn random_rect(dice: &mut Dice, within: Rect) -> Rect {
    let [width, height] = [(); 2].map(|()| dice.pick(&[1, 2, 16, 33, 64, 150]));
    let mut start = |first: i32, side: u32, length: u32| first + dice.below((side - length + 1) as usize) as i32;
    Rect::new(start(within.x, within.width, width), start(within.y, within.height, height), width, height)
}

#[test]
fn any_rectangle_agrees_with_any_other_on_any_thread() {
    for_each_case(|_, world, region, _, dice| {
        let rects: Vec<_> = (0..24).map(|_| random_rect(dice, Rect::new(0, 0, SIDE, SIDE))).collect();
        let check = |rect: &Rect| {
            let part = Region::of(world, region.to_world(Point::new(rect.x, rect.y)), rect.width, rect.height);
            for (place, at) in rect.points().map(|at| region.to_world(at)).enumerate() {
                let other = region.place_of(at).unwrap();
                assert_eq!(
                    (part.tiles[place], part.biomes[place]),
                    (region.tiles[other], region.biomes[other]),
                    "{at:?}"
                );
            }
            let expected = region.things.iter().filter(|thing| part.place_of(thing.2).is_some());
            assert_eq!(part.things, expected.cloned().collect::<Vec<_>>());
            assert_eq!(world.biome_at(part.corner), Ok(part.biomes[0]));
        };
        std::thread::scope(|scope| rects.chunks(12).for_each(|half| drop(scope.spawn(|| half.iter().for_each(check)))));
    });
}

/// For each tile of a rectangle, the region of the places where a body's top left corner can be, or 0.
fn stances(recipe: &Recipe, region: &Region, rect: Rect, body: u32) -> Vec<u32> {
    let threshold = recipe.tiles().iter().find(|kind| kind.walkable).unwrap().value;
    let is_open = |at: Point| rect.contains(at) && region.tiles[(at.y * SIDE as i32 + at.x) as usize] >= threshold;
    let fits: Vec<u32> =
        rect.points().map(|at| Rect::new(at.x, at.y, body, body).points().all(is_open).into()).collect();
    let mut labels = vec![0; fits.len()];
    label_regions(TileView::new(&fits, rect.width, rect.height, 1).unwrap(), Neighbours::Four, &mut labels).unwrap();
    labels
}

#[test]
fn a_window_is_joined_within_two_chunks() {
    for_each_case(|recipe, _, region, body, dice| {
        let inner = Rect::new(TWO_CHUNKS as i32, TWO_CHUNKS as i32, SIDE - 2 * TWO_CHUNKS, SIDE - 2 * TWO_CHUNKS);
        let mut goals = [region.find(recipe, "stairs_up"), region.find(recipe, "stairs_down")].concat();
        goals.extend(region.things.iter().map(|thing| thing.2));
        for window in [inner, random_rect(dice, inner), random_rect(dice, inner)] {
            let reach = Rect::new(
                window.x - inner.x,
                window.y - inner.y,
                window.width + 2 * TWO_CHUNKS,
                window.height + 2 * TWO_CHUNKS,
            );
            let place_of = |at: Point| ((at.y - reach.y) * reach.width as i32 + at.x - reach.x) as usize;
            let labels = stances(recipe, region, reach, 1);
            let mut open = window.points().filter(|&at| labels[place_of(at)] != 0);
            let first = open.next().map(|at| labels[place_of(at)]);
            assert_eq!(open.find(|&at| Some(labels[place_of(at)]) != first), None, "in {window:?}");

            // One region of the body's must cover every stair and thing.
            let labels = stances(recipe, region, reach, body);
            let mut common = None::<HashSet<u32>>;
            for goal in
                goals.iter().map(|at| Point::new((at.x - region.corner.x) as i32, (at.y - region.corner.y) as i32))
            {
                if window.contains(goal) {
                    let corners = Rect::new(goal.x + 1 - body as i32, goal.y + 1 - body as i32, body, body).points();
                    let covering = corners.map(|at| labels[place_of(at)]).filter(|&label| label != 0);
                    let both: HashSet<_> =
                        covering.filter(|label| common.as_ref().is_none_or(|common| common.contains(label))).collect();
                    assert!(!both.is_empty(), "a body of {body} cannot reach {goal:?} in {window:?}");
                    common = Some(both);
                }
            }
        }
    });
}

#[test]
fn things_have_their_own_ids_and_tiles() {
    for_each_case(|recipe, _, region, _, _| {
        let (mut ids, mut places) = (HashSet::new(), HashSet::new());
        for (kind, id, at) in &region.things {
            let tile = &recipe.tiles()[region.tiles[region.place_of(*at).unwrap()] as usize];
            let is_fitting = ["door", "secret_door", "stairs_up", "stairs_down", "gate"].contains(&tile.name());
            assert!(tile.walkable && is_fitting == (kind == "gate"), "{kind} on {}", tile.name());
            assert!(*id < 1 << 53 && places.insert(at) && (kind == "gate" || ids.insert(id)));
        }
    });
}

#[test]
fn stairs_meet_those_of_the_next_floor() {
    for_each_case(|recipe, world, region, _, _| {
        let (down, up) = (region.find(recipe, "stairs_down"), region.find(recipe, "stairs_up"));
        for (name, stairs) in [("stairs_down", &down), ("stairs_up", &up)] {
            let centre = region.to_world(Point::new(240, 240));
            let distance = |at: &WorldPoint| (at.x - centre.x).pow(2) + (at.y - centre.y).pow(2);
            let nearest = world.nearest(name, centre).unwrap().map(|found| distance(&found.at));
            assert_eq!(
                nearest.filter(|&distance| distance < 239 * 239),
                stairs.iter().map(distance).min().filter(|&distance| distance < 239 * 239)
            );
        }
    });
    let underworld = Recipe::built_in("underworld").unwrap();
    for (seed, &place) in (0..).zip(&PLACES[..3]) {
        let floors = [1, 2, 3].map(|depth| {
            Region::around(&with(underworld.clone(), "depth", depth), seed, WorldPoint::new(place, -place), 600)
        });
        assert_eq!(floors[0].find(&underworld, "stairs_up"), []);
        for pair in floors.windows(2) {
            assert!(pair[0].find(&underworld, "stairs_down").len() >= 4);
            assert_eq!(pair[0].find(&underworld, "stairs_down"), pair[1].find(&underworld, "stairs_up"));
            assert_ne!(pair[0].biomes, pair[1].biomes);
        }
    }
    // Whatever the floors hold.
    let [upper, lower] = [(1, 2), (2, 3)].map(|(case, depth)| {
        let recipe = with(with(parsed(&random::recipe(&mut Dice(case), 1)), "stairs.every", 3000), "depth", depth);
        Region::around(&recipe, 9, WorldPoint::new(0, 0), 300)
            .find(&recipe, if depth == 2 { "stairs_down" } else { "stairs_up" })
    });
    assert!(upper.len() > 20 && upper == lower);
}

#[test]
fn a_spawn_is_plain_floor_inside_the_limits() {
    for_each_case(|recipe, world, region, _, _| {
        let spawn = world.spawn_near(region.corner).unwrap();
        let tile = Region::of(world, spawn, 1, 1).tiles[0];
        assert!(recipe.tiles()[tile as usize].walkable);
        assert!([spawn.x, spawn.y].iter().all(|at| at.abs() <= WORLD_LIMIT - i64::from(TWO_CHUNKS)));
        assert!((spawn.x - region.corner.x).abs().max((spawn.y - region.corner.y).abs()) < 400);
    });
}
