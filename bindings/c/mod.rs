//! Generates the C headers: syn reads the crate, `Api` restates a header's part of it in C's conventions, and cbindgen
//! writes that as C.

mod api;
mod enums;
mod headers;
mod options;
mod source;

use api::Api;
use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};
use headers::{HAS_STATUSES, HEADERS, Header};
use source::Source;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Writes `include/` and the lists of a DLL's exports into `OUT_DIR`.
pub fn write_all() {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());

    let source = Source::read();
    let mut declared = api::declared_by_preambles();
    let mut exports = String::from("; Generated from the Rust source by scripts/headers.\nEXPORTS\n");
    let mut classic_exports = exports.clone();
    for header in HEADERS {
        let api = Api::of(header, &source, &mut declared);
        write_header(header, &api, config(header, &api, &source, &declared), &out);
        let names: String = api.functions.iter().map(|function| format!("{}\n", function.sig.ident)).collect();
        exports += &names;
        if header.is_classic() {
            classic_exports += &names;
        }
    }
    fs::write(out.join("drunkard.def"), exports).unwrap();
    fs::write(out.join("drunkard-classic.def"), classic_exports).unwrap();
}

fn write_header(header: &Header, api: &Api, config: Config, out: &Path) {
    // cbindgen takes its input only from files.
    let restated = out.join(header.name).with_extension("rs");
    fs::write(&restated, api.to_rust()).unwrap();
    let bindings = Builder::new().with_config(config).with_src(restated).generate().unwrap();
    bindings.write_to_file(out.join("include").join(header.name).with_extension("h"));
}

fn config(header: &Header, api: &Api, source: &Source, declared: &HashMap<String, String>) -> Config {
    let guard = format!("{}_H", header.name.to_uppercase());
    let includes: String = header.includes.iter().map(|include| format!("#include {include}\n")).collect();
    let mut opening = vec![
        "/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */".into(),
        format!("#ifndef {guard}\n#define {guard}"),
        // cbindgen's own `cpp_compat` writes `//` comments, which C89 lacks.
        format!("{includes}\n#ifdef __cplusplus\nextern \"C\" {{\n#endif"),
        header.preamble.into(),
    ];
    if header.name == HAS_STATUSES {
        opening.push(enums::statuses(source));
    }
    opening.extend(api.choices.iter().map(enums::choice));

    let mut config = Config {
        language: Language::C,
        style: Style::Tag,
        header: Some(opening.join("\n\n")),
        trailer: Some(format!("#ifdef __cplusplus\n}}\n#endif\n\n#endif /* {guard} */")),
        no_includes: true,
        usize_is_size_t: true,
        line_length: 200,
        documentation_style: DocumentationStyle::Doxy,
        ..Config::default()
    };
    config.export.rename = declared.clone();
    // cbindgen adds `struct` itself to those that it declares.
    config.export.rename.extend(api.structs.iter().map(|item| (item.ident.to_string(), api::c_name(&item.ident))));
    config
}
