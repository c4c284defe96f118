//! A digest of what each seeded call gives. Users store seeds, so a released line of `expected.txt` may change only to
//! put a wrong result right, and CHANGELOG.md must then name it.

#[macro_use]
#[path = "sweep.rs"]
mod sweep;
#[path = "recipes.rs"]
mod recipes;
#[path = "samples.rs"]
mod samples;
#[path = "skins.rs"]
mod skins;
#[path = "stages.rs"]
mod stages;
#[path = "styles.rs"]
mod styles;
#[path = "tools.rs"]
mod tools;
#[path = "worlds.rs"]
mod worlds;

pub const EXPECTED: &str = include_str!("expected.txt");

/// A name and a digest for each line.
type Lines = Vec<(String, u64)>;

fn fold(digest: u64, values: impl IntoIterator<Item = u32>) -> u64 {
    values
        .into_iter()
        .fold(digest, |digest, value| ((digest ^ u64::from(value)).wrapping_mul(0x100_0000_01b3)).rotate_left(17))
}

fn spelled(parts: &[Lines]) -> String {
    parts.iter().flatten().map(|(name, digest)| format!("{name} {digest:016x}\n")).collect()
}

/// The first lines, which take a fraction of the time.
pub fn digests_of_calls() -> String {
    spelled(&[samples::digests(), styles::digests(), stages::digests(), tools::digests()])
}

pub fn digests() -> String {
    digests_of_calls() + &spelled(&[worlds::digests(), recipes::digests(), skins::digests()])
}
