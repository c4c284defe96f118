//! A seed, a size and options keep giving the same map.

mod digests;

#[test]
fn seeds_keep_their_maps() {
    let actual = digests::digests();
    let copy = concat!(env!("CARGO_TARGET_TMPDIR"), "/pinned.txt");
    std::fs::write(copy, &actual).unwrap();
    let changed: Vec<_> = digests::EXPECTED.lines().filter(|pin| !actual.lines().any(|line| line == *pin)).collect();
    assert!(changed.is_empty(), "{} pins no longer hold:\n{}", changed.len(), changed.join("\n"));
    assert!(actual.lines().eq(digests::EXPECTED.lines()), "there are new lines to pin: see {copy}");
}

#[test]
fn every_stage_has_a_pin() {
    let pinned =
        digests::EXPECTED.lines().filter_map(|pin| pin.strip_prefix("recipe stage ")?.split([' ', '#']).next());
    let pinned: Vec<_> = pinned.collect();
    let unpinned: Vec<_> =
        drunkard::STAGES.iter().map(|stage| stage.name).filter(|name| !pinned.contains(name)).collect();
    assert!(unpinned.is_empty(), "add these stages to tests/pinned/recipes.rs: {unpinned:?}");
}

/// For a processor that is emulated, and so slow.
#[test]
fn calls_keep_their_maps() {
    let actual = digests::digests_of_calls();
    assert!(actual.lines().eq(digests::EXPECTED.lines().take(actual.lines().count())));
}
