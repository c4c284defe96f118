//! The recipes that come with the library. They are files that users can copy, and like any released recipe they keep
//! their levels.

use core::ffi::CStr;

macro_rules! built_in {
    ($($folder:literal $name:literal)*) => {
        /// Each recipe's name and text.
        pub static BUILT_IN: &[(&CStr, &str)] = &[$((
            $crate::error::c_string(concat!($name, "\0")),
            include_str!(concat!("../../recipes/", $folder, $name, ".toml")),
        )),*];
    };
}

built_in! {
    "styles/" "cave"
    "styles/" "walker"
    "styles/" "scatter"
    "styles/" "rooms"
    "styles/" "bsp"
    "styles/" "cellular"
    "styles/" "maze"
    "styles/" "mixed"
}
