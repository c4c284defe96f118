//! Vaults that vary.

use super::{count_things, level_of, parsed, picture};
use drunkard::*;
use std::collections::BTreeSet;

fn recipe_text(art: &str, swaps: &str) -> String {
    let vault = format!("{{ art = {art:?}, things = {{ '$' = 'gold' }}, swaps = [{swaps}] }}");
    format!(
        "size = [15, 11]\ntileset = 'common'\nstage = [{{ use = 'add_vaults', turn = false, required = true, vaults = [{vault}] }}]"
    )
}

/// Every form that one row of art takes, between two trees that mark its ends.
fn variants(row: &str, swaps: &str) -> Vec<String> {
    let recipe = parsed(&recipe_text(&format!("T{row}T"), swaps));
    let made =
        (0..200).map(|seed| picture(&recipe, &level_of(&recipe, seed)).concat().split('T').nth(1).unwrap().to_string());
    Vec::from_iter(BTreeSet::from_iter(made))
}

#[test]
fn each_sort_of_swap_gives_all_its_variants_and_no_others() {
    assert_eq!(variants("??", "{ from = '?', to = ['.', '~'] }"), ["..", ".~", "~.", "~~"]);
    assert_eq!(variants("??", "{ from = '?', to.odds = { '.' = 1, '~' = 0 } }"), [".."]);
    assert_eq!(variants("??", "{ from = '?', to = ['.', '~'], together = true }"), ["..", "~~"]);
    assert_eq!(variants("???", "{ from = '?', to = '~', count = 2, rest = '_' }"), ["_~~", "~_~", "~~_"]);
    assert_eq!(variants("..", "{ from = '.', to = '~', count = [0, 1] }"), ["..", ".~", "~."]);
    assert_eq!(variants("~~_.", "{ shuffle = '~_' }"), ["__~.", "~~_."]);
    assert_eq!(
        variants("ab", "{ shuffle = 'ab' }, { from = 'a', to = '~' }, { from = 'b', to = ['.', '_'] }"),
        [".~", "_~", "~.", "~_"]
    );
}

#[test]
fn exactly_so_many_become_things() {
    let recipe = parsed(&recipe_text("?????", "{ from = '?', to = '$', count = 2, rest = '.' }"));
    assert!((0..30).all(|seed| count_things(&level_of(&recipe, seed), "gold") == 2));
}

#[test]
fn a_vault_is_refused_just_when_some_variant_seals_floor_off() {
    let two_doors = "#####\na...b\n#####";
    let closes =
        |count: u32| format!("{{ from = 'b', to = 'a' }}, {{ from = 'a', to = '#', count = {count}, rest = '+' }}");
    let rubble = "#########\n#???????#\n#???????#\n.........\n#########";
    for (art, swaps, is_safe) in [
        (two_doors, &*closes(1), true),
        (two_doors, &closes(2), false),
        (two_doors, "{ shuffle = 'ab' }, { from = 'a', to = '#' }, { from = 'b', to = '+' }", true),
        (two_doors, "{ from = 'a', to = ['#', '+'] }, { from = 'b', to = ['#', '+'] }", false),
        (two_doors, "{ from = 'a', to = ['#', '+'] }, { from = 'b', to = '+' }", true),
        (rubble, "{ from = '?', to = ['#', '.'] }", false),
        (rubble, "{ from = '?', to = ['#', '.'], together = true }", true),
        (rubble, "{ from = '?', to = '#', count = 1, rest = '.' }", true),
        (rubble, "{ from = '?', to = '#', count = 2, rest = '.' }", false),
        (rubble, "{ from = '?', to = '$', count = 7, rest = '.' }", true),
    ] {
        match Recipe::parse(&recipe_text(art, swaps)) {
            Ok(_) => assert!(is_safe, "{swaps}"),
            Err(refusal) => assert!(!is_safe && refusal.message().contains("can seal off"), "{swaps}: {refusal}"),
        }
    }
}

#[test]
fn whichever_door_opens_is_joined_to_the_level() {
    let vault = r###"{ art = "##?##\n?...?\n##?##", swaps = [{ from = '?', to = '+', count = 1, rest = '#' }] }"###;
    let stages =
        format!("{{ use = 'carve_cave', open_share = 0.2 }}, {{ use = 'add_vaults', count = 3, vaults = [{vault}] }}");
    let recipe = parsed(&format!("stage = [{stages}]"));
    assert!((0..30).all(|seed| level_of(&recipe, seed).count_regions(Neighbours::Four) == Ok(1)));
}
