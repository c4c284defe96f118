//! The stages and measures, as text and as Markdown.

use super::jobs::{JOBS, Job, Older, help_with_advice};
use super::steps::{self, Key, Test, WHERE_TESTS};
use super::values::{self, Values};
use drunkard::{GRADUAL, MEASURES, Measure, OptionKind, StageInfo, WORLD_PARTS};

const ABOUT_JOBS: &str = "\
The stages are sorted by the job that they do, and the jobs are in the order that gives the best levels. If you are not
sure which stage to use for a job, use its first.";
const VARYING: &str = "\
In place of a number, you can give a range to pick from, like `[2, 5]`, or a parameter's name. In place of true or false,
a choice, a tile or a name, you can give a list to pick from. A choice, a tile or a name can also have odds, as in
`{ odds = { rat = 5, orc = 1 } }`. All of these can follow a parameter, as in `{ by = \"depth\", 1 = 2, 10 = 8 }`, and so
can areas and points.";
const ABOUT_STEPS: &str = "\
A step runs a stage (`use`), a group (`stage`), one of some choices (`one_of`) or another recipe (`recipe`). It may
have these keys too.";
const ABOUT_WHERE: &str = "\
A step's `where` can hold any of these tests, and the step then works only on the tiles that pass them all. A number is
the least that will do, and a range gives both ends.";
const REQUIRING: &str = "\
A level is made again, up to `attempts` times, until it passes each of these tests that the recipe gives. A number is the
least that will do, and a range gives both ends.";

fn about_worlds() -> String {
    let gradual: Vec<_> = GRADUAL.iter().map(|name| format!("`{name}`")).collect();
    format!(
        "A recipe with a `[[biome]]` makes an endless world, and has the parts below in place of stages. Their options can vary\n\
         as a stage's do, except that `stairs` takes only plain numbers. With `by = \"distance\"`, these options can also follow\n\
         the distance from the origin: {}.",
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

impl Row {
    fn of(Key { name, help }: Key, takes: &str) -> Self {
        Self { key: name, takes: takes.into(), default: None, is_required: false, help }
    }
}

fn options_of(stage: &StageInfo) -> Vec<Row> {
    let rows = stage.options().map(|(option, default)| Row {
        key: option.name,
        takes: Values::of(option.kind).words,
        default: values::default_of(option.kind, default).map(|value| value.to_string()),
        is_required: option.kind.is_required(),
        help: option.help(),
    });
    let required = Row { default: Some("false".into()), ..Row::of(steps::REQUIRED, "true or false") };
    rows.chain(stage.can_be_required().then_some(required)).collect()
}

/// The tables of a stage's lists, each with a title.
fn lists_of(stage: &StageInfo) -> impl Iterator<Item = (String, &'static StageInfo)> {
    let (mut lists, mut owners) = (Vec::<(String, &'static StageInfo)>::new(), vec![(stage.name.to_string(), stage)]);
    while let Some((owner, table)) = owners.pop() {
        for (option, _) in table.options() {
            if let OptionKind::List(list) = option.kind
                && lists.iter().all(|(_, known)| known.name != list.table.name)
            {
                let title = match option.name.ends_with('s') {
                    true => format!("Each of the {} of {owner}", option.name),
                    false => format!("Each {} in the {} of {owner}", list.table.name, option.name),
                };
                lists.push((title, &list.table));
                owners.push((format!("a {}", list.table.name), &list.table));
            }
        }
    }
    lists.into_iter()
}

fn step_keys() -> [Row; 10] {
    [
        Row::of(steps::NAME, "a name"),
        Row::of(steps::REPEAT, "a whole number"),
        Row::of(steps::ODDS, "a number"),
        Row::of(steps::AREA, &Values::of(OptionKind::Area).words),
        Row::of(steps::DISTRICTS, "[width, height]"),
        Row::of(steps::WHERE, "a table of the tests below"),
        Row::of(steps::WHEN, "a table of parameter = a number, a range or a list of those"),
        Row::of(steps::FLOOR, &Values::of(OptionKind::WalkableTile).words),
        Row::of(steps::RECIPE, "a built-in recipe's name, a file's name, or a table that holds a recipe"),
        Row::of(steps::SET, "a table of key = value"),
    ]
}

fn where_tests() -> [Row; WHERE_TESTS.len()] {
    WHERE_TESTS.map(|(key, test)| match test {
        Test::AnyOf(kind) => Row::of(key, &format!("{}, or a list", Values::of(kind).words)),
        Test::Count => Row::of(key, &Values::of(steps::COUNT).words),
        Test::Flag => Row::of(key, &Values::of(OptionKind::Flag).words),
    })
}

fn row_of(measure: &Measure) -> Row {
    Row::of(Key { name: measure.name, help: measure.help }, &Values::of(measure.kind).words)
}

pub fn text(only: Option<&StageInfo>) -> String {
    let of_stage = |stage: &StageInfo| {
        let tables = lists_of(stage).map(|(title, table)| text_section(&title, table.help, &options_of(table)));
        text_section(stage.name, &help_with_advice(stage), &options_of(stage)) + &tables.collect::<String>()
    };
    if let Some(stage) = only {
        return of_stage(stage);
    }
    let measures: Vec<_> = MEASURES.iter().map(row_of).collect();
    let mut sections = vec![format!("{ABOUT_JOBS}\n"), text_overview(), format!("{VARYING}\n")];
    for job in JOBS {
        sections.push(format!("== {} ==\n{}\n", job.title, job.help));
        sections.extend(job.stages().map(of_stage));
    }
    sections.push(text_section("Any step", ABOUT_STEPS, &step_keys()));
    sections.push(text_section("where", ABOUT_WHERE, &where_tests()));
    sections.push(text_section("[require]", REQUIRING, &measures));
    sections.push(format!("{}\n", about_worlds()));
    sections.extend(WORLD_PARTS.iter().map(of_stage));
    sections.join("\n")
}

fn text_overview() -> String {
    let width = JOBS.iter().map(|job| job.title.len()).max().unwrap_or(0);
    let line = |job: &Job| format!("  {:width$}  {}\n", job.title, stages_of(job, |name| name.into()));
    JOBS.iter().map(line).collect()
}

/// A job's stages in one line, each as `show` writes its name.
fn stages_of(job: &Job, show: fn(&str) -> String) -> String {
    let shown = |stage: &StageInfo| show(stage.name) + if Older::of(stage).is_some() { " (older)" } else { "" };
    job.stages().map(shown).collect::<Vec<_>>().join(", ")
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
         # Every stage and option\n\n\
         This page lists the stages that a [recipe](recipes.md) can `use`. After them come the keys of [any step](#any-step), the\n\
         tests of [`where`](#where) and [`[require]`](#require), and the [parts of a world](#parts-of-a-world).\n\
         `drunkard stages NAME` prints one stage.\n\n\
         {ABOUT_JOBS}\n\n\
         | Job | Stages |\n|---|---|\n"
    );
    for job in JOBS {
        page += &table_row(&[job.title, &stages_of(job, |name| format!("[`{name}`](#{name})"))]);
    }
    page += &format!("\n{VARYING}\n");
    for job in JOBS {
        page += &format!("\n## {}\n\n{}\n", job.title, job.help);
        job.stages().for_each(|stage| page += &format!("\n{}", markdown_section(stage)));
    }
    let about_steps =
        format!("{ABOUT_STEPS} [Recipes inside recipes](composing.md) explains `recipe`, `set` and `when`.");
    page += &markdown_keys("Any step", &about_steps, "Meaning", step_keys());
    let about_where = format!("{ABOUT_WHERE} [Aiming and counting](aiming.md) has the other rules.");
    page += &markdown_keys("`where`", &about_where, "A tile passes if", where_tests());
    page += &markdown_keys("`[require]`", REQUIRING, "What is measured", MEASURES.iter().map(row_of));
    page += &format!("\n## Parts of a world\n\n{} [Worlds](worlds.md) has the other rules.\n", about_worlds());
    for part in WORLD_PARTS {
        page += &format!("\n{}", markdown_section(part));
    }
    page
}

/// For keys that have no defaults.
fn markdown_keys(title: &str, about: &str, last_heading: &str, rows: impl IntoIterator<Item = Row>) -> String {
    let mut section = format!("\n## {title}\n\n{about}\n\n| Key | Takes | {last_heading} |\n|---|---|---|\n");
    for Row { key, takes, help, .. } in rows {
        section += &table_row(&[&format!("`{key}`"), &takes, help]);
    }
    section
}

fn markdown_section(stage: &StageInfo) -> String {
    let mut section = format!("### `{}`\n\n{}\n", stage.name, help_with_advice(stage));
    section += &markdown_options(stage);
    for (title, table) in lists_of(stage) {
        section += &format!("\n#### {title}\n\n{}\n{}", table.help, markdown_options(table));
    }
    section
}

fn markdown_options(stage: &StageInfo) -> String {
    let mut section = String::new();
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
