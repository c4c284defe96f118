fn main() {
    println!("cargo::rerun-if-changed=../c");
    cc::Build::new().file("../c/calls.c").include("../../include").warnings_into_errors(true).compile("calls");
}
