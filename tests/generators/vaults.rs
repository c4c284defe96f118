//! Stamping vaults.

use crate::common::*;
use drunkard::*;
use proptest::prelude::*;

fn stamped(art: &str, options: VaultOptions) -> std::result::Result<Vec<String>, VaultError> {
    let mut map = blank(4, 4, 1);
    map.stamp_vault(art, &VaultOptions { placement: Placement::AtPoint, ..options })?;
    assert_adopted(&map, 1);
    Ok(rows(&map))
}

#[test]
fn turns_clockwise_after_mirroring() {
    let turned =
        |quarter_turns, mirror| stamped("<..\n+", VaultOptions { quarter_turns, mirror, ..Default::default() });
    assert_eq!(turned(0, false).unwrap(), ["<..#", "+###", "####", "####"]);
    assert_eq!(turned(1, false).unwrap(), ["+<##", "#.##", "#.##", "####"]);
    assert_eq!(turned(2, false).unwrap(), ["##+#", "..<#", "####", "####"]);
    assert_eq!(turned(0, true).unwrap(), ["..<#", "##+#", "####", "####"]);
    assert_eq!(turned(3, true).unwrap(), ["<+##", ".###", ".###", "####"]);
    assert_eq!(turned(4, false), Err(Error::Rotation.into()));
}

#[test]
fn reads_art_as_people_save_it() {
    let legend = [LegendEntry::new('≈', 5)];
    let read = |art| stamped(art, VaultOptions { legend: &legend, ..Default::default() });
    for art in ["≈.\n.+", "≈.\r.+\r", "\u{feff}≈.\r\n.+\r\n", "\n \r\n≈.  \n.+\t\n\n\n", "\u{feff}\n    ≈.\n    .+\n  "]
    {
        assert_eq!(read(art).unwrap(), ["~.##", ".+##", "####", "####"], "{art:?}");
    }
    let fault = read("\u{feff}\r\n..\r\n≈?").unwrap_err();
    assert_eq!(fault, VaultError { error: Error::ArtSymbol, line: 3, column: 2 });
    assert!(fault.to_string().ends_with("line 3, column 2"));
    assert_eq!(read(" \n"), Err(Error::ArtEmpty.into()));
    assert_eq!(read("....."), Err(Error::OffMap.into()));
}

#[test]
fn locks_stop_level_calls_but_not_classic_ones() {
    let mut map = blank(3, 1, 1);
    let options = VaultOptions { placement: Placement::AtPoint, lock: true, ..Default::default() };
    map.stamp_vault("+ +", &options).unwrap();
    assert_eq!(map.count_locked(Rect::new(0, 0, 3, 1)), Ok(2));
    map.unlock(Rect::new(2, 0, 1, 1)).unwrap();
    map.stamp_vault("<<<", &options).unwrap();
    assert_eq!(rows(&map), ["+<<"]);
    map.mark_all(FLOOR);
    assert_eq!(rows(&map), ["..."]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn finds_the_only_spot(width in 1..80u32, height in 1..6u32, x in 1..100i32, y in 1..20i32, by_lock: bool) {
        let mut map = map_of(200, &[FLOOR; 200 * 30]);
        let spot = Rect::new(x, y, width, height);
        let art = ("#".repeat(width as usize) + "\n").repeat(height as usize);
        map.stamp_vault(&art, &VaultOptions { placement: Placement::AtPoint, at: Point::new(x, y), ..Default::default() })?;
        if by_lock {
            map.lock(Rect::new(0, 0, 200, 30))?;
            map.unlock(spot)?;
        }
        let placement = if by_lock { Placement::Anywhere } else { Placement::InRock };
        let options = VaultOptions { placement, lock: true, ..Default::default() };
        prop_assert_eq!(map.stamp_vault(&art, &options), Ok(spot));
        map.set_seed(1);
        prop_assert_eq!(map.stamp_vault("#", &options), Err(Error::NoRoom.into()));
        prop_assert_eq!(map.rng().bits(), blank(0, 0, 1).rng().bits());
    }
}
