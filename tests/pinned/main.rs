//! A seed, a size and options keep giving the same map.

mod digests;

#[test]
fn seeds_keep_their_maps() {
    let actual = digests::digests();
    assert!(actual.lines().eq(digests::EXPECTED.lines()), "the digests are now:\n{actual}");
}
