fn main() {
    println!("cargo::rerun-if-changed=../c");
    cc::Build::new()
        .files(["../c/calls.c", "../c/recipe_calls.c", "../c/scene_calls.c", "../c/survey_calls.c"])
        .files(["../c/recipe_world_calls.c", "../c/skin_calls.c"])
        .include("../../include")
        .warnings_into_errors(true)
        .compile("calls");
}
