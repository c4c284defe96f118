use super::common::{assert_adopted, blank, points};
use super::{level_of, parsed};
use drunkard::*;

const CRYPT: &str = "
    tiles.water = { symbol = '~', walkable = false }
    stage = [
        { use = 'stamp_vault', art = \"#+#\\n#.~\\n###\", lock = true },
        { use = 'place_rooms' }, { use = 'link_rooms' }, { use = 'connect' }, { use = 'place_doors' },
        { use = 'place_stairs' }, { use = 'pick_spawns', count = 5 },
    ]
    require.loops = 4";

#[test]
fn what_the_handle_did_before_makes_no_difference() {
    let recipe = parsed(CRYPT);
    let mut used = blank(80, 50, 9);
    for seed in 0..12 {
        used.set_border(seed % 2 == 0);
        used.mark_all(seed as u32 * 100);
        used.run(&recipe, seed).unwrap();
        let mut fresh = level_of(&recipe, seed);
        assert_eq!((used.tiles(), used.rooms(), used.doors()), (fresh.tiles(), fresh.rooms(), fresh.doors()));
        assert!(used.things().eq(fresh.things()) && used.count_locked(Rect::new(0, 0, 80, 50)) == Ok(0));
        assert_eq!(used.random_point(Place::Opened), fresh.random_point(Place::Opened));
        assert_adopted(&used, 2);
    }
}

#[test]
fn released_calls_work_on_the_result() {
    let mut level = level_of(&parsed(CRYPT), 1);
    let stairs = level.place_stairs(&StairsOptions::default()).unwrap();
    assert_eq!(level.tile(stairs.up), parsed(CRYPT).tile("stairs_up"));
    assert_eq!(
        level.cheapest_path(stairs.up, stairs.down, &PathOptions::default()).unwrap().cost,
        stairs.distance.into()
    );
    level.fill_small_regions(Neighbours::Four, 9999).unwrap();
    assert_eq!(level.things().len(), 0);
}

#[test]
fn the_games_locks_outlast_a_recipe() {
    let mut level = blank(40, 20, 1);
    level.mark(Point::new(5, 5), 9);
    level.lock(Rect::new(5, 5, 2, 1)).unwrap();
    level
        .run(&parsed("stage = [{ use = 'unlock' }, { use = 'fill_noise', open_share = 1 }, { use = 'lock' }]"), 1)
        .unwrap();
    assert_eq!([5, 6, 7].map(|x| level.tile(Point::new(x, 5)).unwrap()), [9, 0, 1]);
    assert_eq!(points(&level).into_iter().filter(|&at| level.is_locked(at)).count(), 2);
}

#[test]
fn a_run_that_fails_loses_nothing() {
    for (failing, own_tile) in [
        (CRYPT.replace("loops = 4", "loops = 400"), 7),
        (CRYPT.replace("count = 5", "count = 5 }, { use = 'smooth', area = [70, 1, 20, 5]"), 70_000),
    ] {
        let [mut level, mut twin] = [(); 2].map(|()| {
            let mut level = level_of(&parsed("stage = [{ use = 'generate' }, { use = 'pick_spawns' }]"), 3);
            level.tiles_mut()[0] = own_tile;
            level
        });
        level.run(&parsed(&failing), 1).unwrap_err();
        assert_eq!((level.tiles(), level.rooms(), level.stairs()), (twin.tiles(), twin.rooms(), twin.stairs()));
        assert!(
            level.things().eq(twin.things())
                && level.palette() == twin.palette()
                && level.rng().bits() == twin.rng().bits()
        );
        assert_eq!(level.count_opened(), twin.count_opened());
    }
}

#[test]
fn a_watcher_sees_each_stage_of_the_attempt_that_succeeds() {
    let recipe = parsed(CRYPT);
    for seed in 0..10 {
        let (mut level, mut frames) = (blank(80, 50, 1), Vec::new());
        level
            .run_watching(&recipe, seed, |name, canvas| frames.push((name.to_owned(), canvas.view().tiles().to_vec())))
            .unwrap();
        assert_eq!((frames.len(), &*frames[1].0), (7, "place_rooms"));
        assert!(
            frames[6].1 == level.tiles()
                && level.tiles() == level_of(&recipe, seed).tiles()
                && frames[1].1 != frames[2].1
        );
    }
}

#[test]
fn threads_share_a_recipe() {
    let recipe = parsed(CRYPT);
    let levels = || (0..20).map(|seed| level_of(&recipe, seed).tiles().to_vec()).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let threads = [(); 4].map(|()| scope.spawn(levels));
        assert!(threads.into_iter().all(|thread| thread.join().unwrap() == levels()));
    });
}
