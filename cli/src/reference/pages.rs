//! The stages and measures, as text and as Markdown.

use super::values::{self, Values};
use drunkard::{GRADUAL, MEASURES, Measure, STAGES, StageInfo, WORLD_PARTS};

const VARYING: &str = "\
Where a stage takes a number, it also takes a range to draw from, like `[2, 5]`, or a parameter's name. Where it takes
true or false, a choice or a tile, it also takes a list to draw from. Those, areas, points and names can follow a
parameter, as in `{ by = \"depth\", 1 = 2, 10 = 8 }`.";
const REQUIRING: &str = "\
A level is drawn again, up to `attempts` times, until it has all of these that the recipe gives. A number is the least
that will do, and a range gives both ends.";

fn about_worlds() -> String {
    let gradual: Vec<_> = GRADUAL.iter().map(|name| format!("`{name}`")).collect();
    format!(
        "A recipe with a `[[biome]]` makes an endless world, and has the parts below in place of stages. Their options vary\n\
         as a stage's do, except that `stairs` takes only plain numbers. These may also follow the tiles from the origin, with\n\
         `by = \"distance\"`: {}.",
        gradual.join(", ")
    )
}

/// An option or a measure.
struct Row {
    key: &'static str,
    takes: String,
    default: Option<String>,
    is_required: bool,
    help: &'static str,
}

fn options_of(stage: &StageInfo) -> Vec<Row> {
    let rows = stage.options().map(|(option, default)| Row {
        key: option.name,
        takes: Values::of(option.kind).words,
        default: values::default_of(option.kind, default).map(|value| value.to_string()),
        is_required: option.kind.is_required(),
        help: option.help(),
    });
    rows.collect()
}

fn row_of(measure: &Measure) -> Row {
    let takes = Values::of(measure.kind).words;
    Row { key: measure.name, takes, default: None, is_required: false, help: measure.help }
}

pub fn text(only: Option<&StageInfo>) -> String {
    let of_stage = |stage: &StageInfo| text_section(stage.name, stage.help, &options_of(stage));
    if let Some(stage) = only {
        return of_stage(stage);
    }
    let measures: Vec<_> = MEASURES.iter().map(row_of).collect();
    let mut sections = vec![format!("{VARYING}\n")];
    sections.extend(STAGES.iter().map(of_stage));
    sections.push(text_section("[require]", REQUIRING, &measures));
    sections.push(format!("{}\n", about_worlds()));
    sections.extend(WORLD_PARTS.iter().map(of_stage));
    sections.join("\n")
}

fn text_section(title: &str, help: &str, rows: &[Row]) -> String {
    let mut section = format!("{title}\n  {}\n", help.replace('\n', "\n  "));
    for Row { key, takes, default, is_required, help } in rows {
        let note = match default {
            Some(default) => format!("; default {default}"),
            None if *is_required => "; required".into(),
            None => String::new(),
        };
        section += &format!("    {key}: {takes}{note}\n        {help}\n");
    }
    section
}

pub fn markdown(only: Option<&StageInfo>) -> String {
    if let Some(stage) = only {
        return markdown_section(stage);
    }
    let mut page = format!(
        "<!-- Made by scripts/reference from the stages' declarations. Edit those, not this. -->\n\n\
         # Stages\n\n\
         What a [recipe](recipes.md) can `use`, what it can [require](#require), and the [parts of a world](#worlds).\n\
         `drunkard stages NAME` prints one stage or part.\n\n\
         {VARYING}\n\n\
         | Stage | What it does |\n|---|---|\n"
    );
    for StageInfo { name, help, .. } in STAGES {
        page += &table_row(&[&format!("[`{name}`](#{name})"), help]);
    }
    for stage in STAGES {
        page += &format!("\n{}", markdown_section(stage));
    }
    page += &format!("\n## `[require]`\n\n{REQUIRING}\n\n| Key | Takes | What is measured |\n|---|---|---|\n");
    for Row { key, takes, help, .. } in MEASURES.iter().map(row_of) {
        page += &table_row(&[&format!("`{key}`"), &takes, help]);
    }
    page += &format!("\n## Worlds\n\n{} [World recipes](worlds.md) has the rest.\n", about_worlds());
    for part in WORLD_PARTS {
        page += &format!("\n#{}", markdown_section(part));
    }
    page
}

fn markdown_section(stage: &StageInfo) -> String {
    let mut section = format!("## `{}`\n\n{}\n", stage.name, stage.help);
    let rows = options_of(stage);
    if !rows.is_empty() {
        section += "\n| Option | Takes | Default | Meaning |\n|---|---|---|---|\n";
    }
    for Row { key, takes, default, is_required, help } in rows {
        let default = match default {
            Some(default) => format!("`{default}`"),
            None if is_required => "Required".into(),
            None => String::new(),
        };
        section += &table_row(&[&format!("`{key}`"), &takes, &default, help]);
    }
    section
}

fn table_row(cells: &[&str]) -> String {
    let escaped: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|").replace('\n', " ")).collect();
    format!("| {} |\n", escaped.join(" | "))
}
