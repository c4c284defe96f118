use super::parsed;
use drunkard::*;

const CAVE: &str = "[[stage]]\nuse = \"carve_cave\"\n";

fn message(text: &str) -> String {
    let outcome = Recipe::parse(text).and_then(|recipe| Drunkard::new(40, 20)?.run(&recipe, 1));
    let error = outcome.expect_err(text);
    assert!(
        error.line == 0 || error.to_string().starts_with(&format!("line {}, column {}: ", error.line, error.column))
    );
    error.to_string()
}

/// Each paragraph of the files is a recipe, then `=> ` and its message.
#[test]
fn each_is_explained() {
    let files = [include_str!("mistakes.txt"), include_str!("worlds/mistakes.txt")];
    let cases =
        files.iter().flat_map(|file| file.trim_end().split("\n\n")).map(|case| case.rsplit_once("\n=> ").unwrap());
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        for saved in [text.to_owned(), format!("\u{feff}{text}").replace('\n', "\r\n")] {
            wrong.extend(Some(message(&saved)).filter(|message| message != expected));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_setting_is_explained() {
    let mut recipe = parsed(&format!(
        "params.depth = 1\n{CAVE}{CAVE}[[stage]]\nuse = 'smooth'\nname = 'calm'\ngenerations = 'depth'"
    ));
    for (key, value, expected) in [
        ("dept", "2", "setting \"dept\": the recipe has no such parameter; did you mean \"depth\"?"),
        ("cal.birth", "2", "setting \"cal.birth\": the recipe has no stage \"cal\"; did you mean \"calm\"?"),
        ("calm.brith", "2", "setting \"calm.brith\": smooth has no key \"brith\"; did you mean \"birth\"?"),
        ("calm.birth", "600", "setting \"calm.birth\": birth must be a whole number from 0 to 511, not 600"),
        ("calm.birth", "[1,", "setting \"calm.birth\": unclosed array; expected `]`"),
        (
            "carve_cave.weight",
            "1",
            "setting \"carve_cave.weight\": several stages are \"carve_cave\": give each its own name",
        ),
        ("depth", "-3", "line 9, column 15: generations must be a whole number from 0 to 1000, but \"depth\" is -3"),
    ] {
        assert_eq!(recipe.set(key, value).unwrap_err().to_string(), expected);
    }
    assert!(recipe.set("depth", "").is_err() && recipe.set("depth", "1\nsize = 2").is_err());
    assert!(recipe.params().eq([("depth", 1.0)]));
}

#[test]
fn limits_are_refused() {
    let nested =
        |depth: usize| format!("stage = {}[{{ use = 'connect' }}]{}", "[{ stage = ".repeat(depth), " }]".repeat(depth));
    parsed(&nested(8));
    for (text, limit) in [
        (nested(9), "nest only 8"),
        (nested(50_000), "nest only 40"),
        (format!("size = {}", "[".repeat(500_000)), "nest only 40"),
        (format!("{}a = 1", "a.".repeat(400_000)), "nest only 40"),
        (format!("[{}a]", "a.".repeat(400_000)), "nest only 40"),
        (CAVE.repeat(1001), "only 1000 stages"),
        ((0..1025).map(|key| format!("k{key} = 1\n")).collect(), "only 1024 keys"),
        (" ".repeat((1 << 20) + 1), "only 1048576 bytes"),
        (format!("{CAVE}[require]\nattempts = 1001"), "from 1 to 1000"),
    ] {
        assert!(message(&text).contains(limit), "{}", message(&text));
    }
}

#[test]
fn bytes_that_are_not_utf8_are_named() {
    let error = Recipe::from_bytes(b"[[stage]]\n# caf\xe9").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 6: this is not UTF-8: save the recipe as UTF-8");
    assert!(Recipe::built_in("cavern").unwrap_err().to_string().ends_with("did you mean \"caverns\"?"));
}
