//! Placing the target.

use crate::classic::Place;
use crate::ffi::Handle;
use crate::grid::Point;

/// Sets the target to (x, y), which need not be on the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_fixed(drunk: Option<&mut Handle>, x: i32, y: i32) {
    if let Some(drunk) = drunk {
        drunk.aim_at(Point::new(x, y));
    }
}

/// Sets the target to a random tile in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.drawing(2, |drunk| drunk.aim(Place::Anywhere));
    }
}

/// Sets the target to a random tile in the left half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_west(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::West);
    }
}

/// Sets the target to a random tile in the right half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_east(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::East);
    }
}

/// Sets the target to a random tile in the top half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_north(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::North);
    }
}

/// Sets the target to a random tile in the bottom half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_south(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::South);
    }
}

/// Sets the target to a random tile of the leftmost column in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_west_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::WestEdge);
    }
}

/// Sets the target to a random tile of the rightmost column in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_east_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::EastEdge);
    }
}

/// Sets the target to a random tile of the top row in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_north_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::NorthEdge);
    }
}

/// Sets the target to a random tile of the bottom row in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_south_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::SouthEdge);
    }
}

/// Sets the target to a random tile of the west or the east edge.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_westeast_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::WestOrEastEdge);
    }
}

/// Sets the target to a random tile of the north or the south edge.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_northsouth_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::NorthOrSouthEdge);
    }
}

/// Sets the target to a random tile of any of the four edges.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.aim(Place::AnyEdge);
    }
}

/// Sets the target to a random opened tile, or (0, 0) if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_target_random_opened(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.with_opened(|drunk| drunk.drawing(1, |drunk| drunk.aim(Place::Opened)));
    }
}
