//! `mirror`, checked on the finished level.

use super::{after_art, count_things, level_of, parsed, picture, rooms_of, spots};
use drunkard::*;

#[test]
fn each_way_copies_its_own_half() {
    for (copy, expected) in [
        ("left_right", ["~._.~", ".T.T.", ",,,,,", "....."]),
        ("top_bottom", ["~._..", ".T..^", ".T..^", "~._.."]),
        ("both", ["~._.~", ".T.T.", ".T.T.", "~._.~"]),
    ] {
        let recipe =
            after_art(&["~._..", ".T..^", ",,,..", "....."], &format!("{{ use = 'mirror', symmetry = '{copy}' }}"));
        assert_eq!(picture(&recipe, &level_of(&recipe, 1)), expected);
    }
}

#[test]
fn stairs_are_neither_copied_nor_covered() {
    let recipe = after_art(&["<._..>.."], "{ use = 'mirror' }");
    assert_eq!(picture(&recipe, &level_of(&recipe, 1)), ["<._..>.."]);
}

#[test]
fn rooms_vaults_and_furniture_have_their_images() {
    let recipe = parsed(
        r#####"stage = [
            { use = 'add_vaults', area = [2, 2, 30, 20], vaults = [{ name = 'den', art = "####\n#x..\n#..#\n####", things.x = 'idol' }] },
            { use = 'place_rooms' },
            { use = 'furnish', area = [0, 0, 30, 50], items = [{ kind = 'bed', size = [1, 2], against = 'wall', blocks = true }] },
            { use = 'mirror' },
        ]"#####,
    );
    for seed in 0..20 {
        let level = level_of(&recipe, seed);
        let image = |rect: Rect| Rect { x: 80 - rect.x - rect.width as i32, ..rect };
        assert!(level.rooms().len() > 3);
        assert!(
            level.rooms().iter().all(|room| level.rooms().iter().any(|other| other.bounds == image(room.bounds))),
            "seed {seed}"
        );
        let rooms = rooms_of(&level);
        let [den, its_image] = &Vec::from_iter(rooms.list.iter().filter(|room| room.name() == Some("den")))[..] else {
            panic!("seed {seed}")
        };
        assert!(
            its_image.bounds == image(den.bounds) && den.turn().unwrap().mirror != its_image.turn().unwrap().mirror
        );
        assert_eq!(spots(&level, "idol").iter().map(|at| at.x).sum::<i32>(), 79);
        let beds = level
            .things()
            .zip(level.thing_furniture())
            .filter_map(|(thing, piece)| Some((piece?.tiles_from(thing.at), piece?.facing.step())));
        let beds = Vec::from_iter(beds.filter(|(tiles, _)| *tiles != image(*tiles)));
        assert!(count_things(&level, "bed") > 2);
        assert!(
            beds.iter().all(|&(tiles, step)| beds.contains(&(image(tiles), Point::new(-step.x, step.y)))),
            "seed {seed}"
        );
    }
}
