//! Finds the nth entry of a list with holes in O(log n): a Fenwick tree of the holes in each block.
//!
//! Counting holes, not entries, means that appending to the list leaves the tree alone.

/// Stands in the list where an entry was removed.
pub const HOLE: u32 = u32::MAX;
const BLOCK: usize = 16;

pub fn tree_len(list_capacity: usize) -> usize {
    list_capacity / BLOCK + 1
}

pub fn record(tree: &mut [u32], slot: usize) {
    let mut node = slot / BLOCK;
    while let Some(count) = tree.get_mut(node) {
        *count += 1;
        node |= node + 1;
    }
}

/// The entry that has `rank` entries before it.
pub fn select(tree: &[u32], list: &[u32], mut rank: usize) -> u32 {
    let mut block = 0;
    for level in (0..=tree.len().ilog2()).rev() {
        let span = 1 << level;
        let entries = tree.get(block + span - 1).map_or(usize::MAX, |&holes| span * BLOCK - holes as usize);
        (block, rank) = core::hint::select_unpredictable(
            entries <= rank,
            (block + span, rank.wrapping_sub(entries)),
            (block, rank),
        );
    }
    let candidates = &list[block * BLOCK..];
    let (mut seen, mut before) = (0, 0);
    for &entry in candidates.iter().take(BLOCK) {
        seen += usize::from(entry != HOLE);
        before += usize::from(seen <= rank);
    }
    candidates[before]
}
