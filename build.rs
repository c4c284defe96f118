//! With the `headers` feature, generates the C headers into `OUT_DIR`. `scripts/headers` copies them to `include/`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "headers")]
    headers::write_all();
}

#[cfg(feature = "headers")]
#[allow(dead_code)]
#[path = "src/error.rs"]
mod error;

#[cfg(feature = "headers")]
mod headers {
    use crate::error::Error;
    use cbindgen::{Builder, Config, DocumentationStyle, ItemType, Language, RenameRule, Style};
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    /// The files of `src/ffi/levels`, in the order of the header. Any others follow by name.
    const LEVEL_SECTIONS: &[&str] = &[
        "basics",
        "tiles",
        "generate",
        "regions",
        "paths",
        "connect",
        "spots",
        "vaults",
        "generators",
        "rooms",
        "world",
    ];

    const CLASSIC: &str = "
#include <stdbool.h>

/* A tile map and the walker that carves it. Use each handle from one thread at a time. */
struct drunkard;";

    const UTILS: &str = r#"
#include "drunkard.h"

/* Carves one round of a plan. */
typedef void drunkard_pattern_func(struct drunkard *, void *args);"#;

    const LEVELS: &str = r#"
#include <stddef.h>
#include <stdint.h>

#include "drunkard.h"

/*
 * Finished levels and endless worlds, on the same handle and tiles as the classic API.
 *
 * - A call that can fail returns a status. A refused call changes nothing; a shortfall is DRUNKARD_OK, with counts.
 * - Fill options with their _init function, then change what you like. NULL means the defaults.
 * - A list goes into your buffer of `len` items, and its length into `count`. Pass NULL and 0 to ask for the length.
 * - Any single output may be NULL.
 */
"#;

    pub fn write_all() {
        println!("cargo::rerun-if-changed=src");
        let classic = |names: &[&str]| names.iter().map(|name| format!("src/ffi/classic/{name}.rs").into()).collect();
        write("drunkard", CLASSIC, classic(&["state", "random", "start", "target", "mark", "step", "check"]));
        write("drunkard_utils", UTILS, classic(&["plans"]));

        let mut sources = rust_files(Path::new("src/ffi/levels"));
        let section = |path: &PathBuf| LEVEL_SECTIONS.iter().position(|name| path.file_stem() == Some(name.as_ref()));
        sources.sort_by_key(|path| section(path).unwrap_or(usize::MAX));
        sources.extend(rust_files(Path::new("src")).into_iter().filter(|path| !path.starts_with("src/ffi")));
        write("drunkard_levels", &(LEVELS.to_owned() + &statuses()), sources);
    }

    fn rust_files(path: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(path) else {
            // cbindgen would follow the `mod` lines of these and read each file twice.
            return if path.ends_with("mod.rs") || path.ends_with("lib.rs") { vec![] } else { vec![path.into()] };
        };
        let mut files: Vec<_> = entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect();
        files.sort();
        files
    }

    fn snake_case(name: &str) -> String {
        let spaced = name.chars().flat_map(|c| [c.is_uppercase().then_some('_'), Some(c.to_ascii_lowercase())]);
        spaced.flatten().skip(1).collect()
    }

    fn statuses() -> String {
        let lines = Error::ALL.iter().map(|&error| {
            let name = snake_case(&format!("{error:?}")).to_uppercase();
            format!(",\n  /** {error} */\n  DRUNKARD_ERROR_{name} = {}", error as i32)
        });
        format!("\nenum drunkard_status {{\n  DRUNKARD_OK = 0{}\n}};", lines.collect::<String>())
    }

    fn write(name: &str, preamble: &str, sources: Vec<PathBuf>) {
        let guard = format!("{}_H", name.to_uppercase());
        let (includes, declarations) = preamble.split_at(preamble.find("\n\n/*").unwrap());
        let declarations = declarations.trim_start();
        let mut config = Config {
            language: Language::C,
            style: Style::Tag,
            // cbindgen's own `cpp_compat` writes `//` comments, which C89 lacks.
            header: Some(format!(
                "/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */\n\n#ifndef {guard}\n\
                 #define {guard}\n{includes}\n\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{declarations}"
            )),
            trailer: Some(format!("#ifdef __cplusplus\n}}\n#endif\n\n#endif /* {guard} */")),
            no_includes: true,
            usize_is_size_t: true,
            line_length: 200,
            documentation_style: DocumentationStyle::Doxy,
            ..Config::default()
        };
        config.enumeration.rename_variants = RenameRule::QualifiedScreamingSnakeCase;
        config.export.item_types = vec![ItemType::Functions, ItemType::Structs, ItemType::Enums, ItemType::OpaqueItems];
        let texts: Vec<_> = sources.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
        for (kind, rust) in texts.iter().flat_map(|text| declared_types(text)) {
            config
                .export
                .rename
                .insert(rust.into(), format!("drunkard_{}", snake_case(rust.trim_start_matches("Raw"))));
            // Exports take choices as `unsigned`, so nothing else would bring their constants in.
            config.export.include.extend((kind == "choice").then(|| rust.into()));
        }
        let renamed =
            [("Handle", "struct drunkard"), ("PatternNode", "drunkard_pattern"), ("PlanList", "drunkard_plans")];
        config.export.rename.extend(renamed.map(|(rust, c)| (rust.into(), c.into())));

        let builder = sources.iter().fold(Builder::new().with_config(config), Builder::with_src);
        let mut header = Vec::new();
        builder.generate().unwrap().write(&mut header);
        let header: String = String::from_utf8(header).unwrap().lines().map(in_our_conventions).collect();
        // C++98 allows no comma after the last enumerator.
        let header = header.replace(",\n};", "\n};");
        fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(format!("{name}.h")), header).unwrap();
    }

    fn declared_types(source: &str) -> impl Iterator<Item = (&str, &str)> {
        let kinds = [("struct", "\npub struct "), ("choice", "#[repr(C)]\npub enum ")];
        kinds.into_iter().flat_map(move |(kind, prefix)| {
            source
                .split(prefix)
                .skip(1)
                .map(move |rest| (kind, rest.split(|c: char| !c.is_alphanumeric()).next().unwrap()))
        })
    }

    fn in_our_conventions(line: &str) -> String {
        let line = line.replace("uint32_t", "unsigned").replace("int32_t", "int");
        let line = line.replace("PatternFunc ", "drunkard_pattern_func *");
        if line.starts_with("struct drunkard_") && line.ends_with("_options {") {
            format!("{line}\n  /**\n   * Set by the _init function.\n   */\n  uint64_t size;\n")
        } else if let Some(choice) = line.strip_prefix("  enum ") {
            format!("  unsigned {}\n", choice.split_once(' ').unwrap().1)
        } else {
            line + "\n"
        }
    }
}
