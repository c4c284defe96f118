//! A first drawing of a mesh in which no edges cross, by Schnyder's method.
//!
//! Three trees, one to each corner of the frame, give each node three paths that cut the mesh into three regions. The
//! sizes of those are the node's barycentric coordinates.

use super::mesh::Mesh;
use crate::error::Result;
use crate::memory;
use alloc::vec::Vec;

/// For each room, its weight for each corner of the frame. They add up to 1.
pub fn weights(mesh: &Mesh) -> Result<Vec<[f64; 3]>> {
    let (parents, rooms) = (three_trees(mesh)?, mesh.rooms);
    let path = |room: usize, tree: usize| {
        let parents = &parents;
        core::iter::successors(Some(room), move |&node| parents.get(node).map(|parents| parents[tree]))
    };
    let mut subtrees = memory::filled(rooms + 3, [1; 3])?;
    for (room, tree) in (0..rooms).flat_map(|room| [0, 1, 2].map(|tree| (room, tree))) {
        path(room, tree).skip(1).for_each(|ancestor| subtrees[ancestor][tree] += 1);
    }
    let weight = |room: usize, tree: usize| {
        let [after, before] = [1, 2].map(|turn| path(room, (tree + turn) % 3));
        let region: u32 = after.chain(before.clone().skip(1)).map(|node| subtrees[node][tree]).sum();
        f64::from(region - before.count() as u32) / (rooms + 2) as f64
    };
    memory::collect((0..rooms).map(|room| [0, 1, 2].map(|tree| weight(room, tree))))
}

/// Each room's parent in each tree. Nodes are peeled off the rim, from the frame's last corner towards the other two.
fn three_trees(mesh: &Mesh) -> Result<Vec<[usize; 3]>> {
    let rooms = mesh.rooms;
    let mut parents = memory::filled(rooms + 3, [0; 3])?;
    let mut is_on_rim = memory::collect((0..rooms + 3).map(|node| node >= rooms))?;
    // Oldest first, so that they come off in layers. While a node is here, its first two parents are beside it on the rim.
    let mut rim = memory::with_capacity(rooms + 1)?;
    rim.push(rooms + 2);
    parents[rooms + 2] = [rooms, rooms + 1, 0];
    let neighbours = |node: usize| mesh.darts_from(node).map(|dart| mesh.head(dart));
    while let Some(place) = rim.iter().position(|&node| neighbours(node).filter(|&other| is_on_rim[other]).count() == 2)
    {
        let node = rim.remove(place);
        is_on_rim[node] = false;
        let [left, mut right, _] = parents[node];
        let first = right;
        let round = neighbours(node).cycle().skip_while(|&other| other != first).skip(1);
        for uncovered in round.take_while(|&other| other != left) {
            parents[uncovered] = [left, right, node];
            parents[right][0] = uncovered;
            is_on_rim[uncovered] = true;
            rim.push(uncovered);
            right = uncovered;
        }
        parents[right][0] = left;
        parents[left][1] = right;
    }
    parents.truncate(rooms);
    Ok(parents)
}
