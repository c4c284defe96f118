//! The recipes that come with the library. They are files that users can copy, and like any released recipe they keep
//! their levels.

use core::ffi::CStr;

macro_rules! built_in {
    ($($name:literal)*) => {
        /// Each recipe's name and text.
        pub static BUILT_IN: &[(&CStr, &str)] = &[$((
            $crate::error::c_string(concat!($name, "\0")),
            include_str!(concat!("../../recipes/", $name, ".toml")),
        )),*];
    };
}

built_in!("dungeon" "caverns" "keep" "crypt" "forest" "town" "mines" "volcano");
