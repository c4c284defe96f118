//! A colour for each kind of thing, so that the command's pictures and the playground agree.

use crate::rng::derive_seed;

/// Each colour, as 0xRRGGBB, with the kind that has the first claim to it. Those are the kinds that the library and
/// its built-in recipes place.
///
/// The colours were spread as far apart as they would go in Oklab, and away from those of wall and floor.
const COLOURS: [(u32, Option<&str>); 24] = [
    (0xee_aa_00, Some("key")),
    (0x88_00_11, Some("gate")),
    (0xdd_22_33, Some("monster")),
    (0x00_55_ee, Some("treasure")),
    (0x88_77_ff, Some("altar")),
    (0x77_55_11, Some("deer")),
    (0xaa_00_88, Some("dragon")),
    (0x00_99_bb, Some("fountain")),
    (0x44_aa_55, Some("grave_goods")),
    (0x55_00_88, Some("guardian")),
    (0x00_77_00, Some("herb")),
    (0xbb_77_00, Some("horse")),
    (0xff_77_77, Some("innkeeper")),
    (0xff_22_aa, Some("merchant")),
    (0xaa_77_99, Some("mushroom")),
    (0xee_88_ff, Some("offerings")),
    (0x00_55_55, Some("ore")),
    (0x88_bb_ff, Some("pearl")),
    (0xdd_00_ff, Some("relic")),
    (0x66_55_99, Some("tomb")),
    (0x88_00_ee, Some("villager")),
    (0x00_00_bb, Some("well")),
    (0x11_dd_bb, Some("hoard")),
    (0x00_dd_00, None),
];
/// The first four kinds are in so many levels that no other kind is ever given their colours.
const NEVER_LENT: usize = 4;

/// Gives out colours for the things in one picture.
///
/// A kind's name chooses its colour, so it looks the same in every recipe. It gets another only if a different kind in
/// the same picture has that one. Kinds share a colour only once there are more than 20 of them.
#[derive(Clone, Debug, Default)]
pub struct ThingColours {
    /// For each colour, the hash of the kind that has it.
    holders: [Option<u32>; COLOURS.len()],
}

impl ThingColours {
    /// Every colour that it may give, as 0xRRGGBB.
    pub fn all() -> impl Iterator<Item = u32> {
        COLOURS.into_iter().map(|(colour, _)| colour)
    }

    /// Gives a colour to each of these kinds that has none yet. A kind may be listed many times.
    pub fn add<'a>(&mut self, kinds: impl Iterator<Item = &'a str> + Clone) {
        // Every kind that can have its first choice takes it before any looks for another.
        for kind in kinds.clone().filter(|kind| claimed_by(kind).is_some()) {
            self.give_first_free(kind, [first_choice(kind)]);
        }
        for kind in kinds.clone() {
            self.give_first_free(kind, [first_choice(kind)]);
        }
        for kind in kinds {
            self.give_first_free(kind, (first_choice(kind)..COLOURS.len()).chain(NEVER_LENT..COLOURS.len()));
        }
    }

    /// The index of a kind's colour among [`all`](Self::all).
    pub fn index_of(&self, kind: &str) -> usize {
        self.held_by(kind).unwrap_or_else(|| first_choice(kind))
    }

    /// A kind's colour, as 0xRRGGBB.
    pub fn of(&self, kind: &str) -> u32 {
        COLOURS[self.index_of(kind)].0
    }

    fn held_by(&self, kind: &str) -> Option<usize> {
        let holder = Some(hash(kind));
        self.holders.iter().position(|&each| each == holder)
    }

    fn give_first_free(&mut self, kind: &str, choices: impl IntoIterator<Item = usize>) {
        if self.held_by(kind).is_some() {
            return;
        }
        if let Some(free) = choices.into_iter().find(|&index| self.holders[index].is_none()) {
            self.holders[free] = Some(hash(kind));
        }
    }
}

fn claimed_by(kind: &str) -> Option<usize> {
    COLOURS.iter().position(|&(_, claimant)| claimant == Some(kind))
}

fn first_choice(kind: &str) -> usize {
    let lendable = (COLOURS.len() - NEVER_LENT) as u32;
    claimed_by(kind).unwrap_or_else(|| NEVER_LENT + (hash(kind) % lendable) as usize)
}

/// It is the same on every platform, so the colours are too.
fn hash(kind: &str) -> u32 {
    kind.bytes().fold(0, |so_far, byte| derive_seed(so_far, byte.into()))
}
