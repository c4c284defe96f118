//! Placing the walker.

use crate::classic::Place;
use crate::ffi::Handle;
use crate::grid::Point;

/// Puts the walker on (x, y), which need not be on the map.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_fixed(drunk: Option<&mut Handle>, x: i32, y: i32) {
    if let Some(drunk) = drunk {
        drunk.start_at(Point::new(x, y));
    }
}

/// Puts the walker on a random tile in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.drawing(2, |drunk| drunk.start(Place::Anywhere));
    }
}

/// Puts the walker on a random tile in the left half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_west(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::West);
    }
}

/// Puts the walker on a random tile in the right half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_east(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::East);
    }
}

/// Puts the walker on a random tile in the top half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_north(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::North);
    }
}

/// Puts the walker on a random tile in the bottom half.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_south(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::South);
    }
}

/// Puts the walker on a random tile of the leftmost column in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_west_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::WestEdge);
    }
}

/// Puts the walker on a random tile of the rightmost column in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_east_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::EastEdge);
    }
}

/// Puts the walker on a random tile of the top row in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_north_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::NorthEdge);
    }
}

/// Puts the walker on a random tile of the bottom row in bounds.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_south_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::SouthEdge);
    }
}

/// Puts the walker on a random tile of the west or the east edge.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_westeast_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::WestOrEastEdge);
    }
}

/// Puts the walker on a random tile of the north or the south edge.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_northsouth_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::NorthOrSouthEdge);
    }
}

/// Puts the walker on a random tile of any of the four edges.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_edge(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.start(Place::AnyEdge);
    }
}

/// Puts the walker on a random opened tile, or (0, 0) if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_start_random_opened(drunk: Option<&mut Handle>) {
    if let Some(drunk) = drunk {
        drunk.drawing(1, |drunk| drunk.start(Place::Opened));
    }
}
