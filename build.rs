//! With the `headers` feature, generates the C headers and the DLL's export lists into `OUT_DIR`. `scripts/headers`
//! copies them into the tree.

#[cfg(feature = "headers")]
#[path = "bindings/c/mod.rs"]
mod c;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "headers")]
    c::write_all();
}
