//! The subcommands. Each turns its arguments into plain options for the layers below.

mod convert;
mod generate;
mod imitate;
mod inline;
mod inspect;
mod levels;
mod notes;
mod recipe_world;
mod run;
mod skin;
mod stages;
mod style_world;
mod watch;

use crate::args::Command;
use crate::output;
use crate::recipes::built_in;
use anyhow::Result;

pub fn run(command: Command) -> Result<()> {
    let fresh_seed = drunkard::Drunkard::new(0, 0)?.seed();
    match command {
        Command::Run(args) => run::run(&args, fresh_seed),
        Command::Imitate(args) => imitate::run(&args, fresh_seed),
        Command::Inline(args) => inline::run(&args),
        Command::Inspect(args) => inspect::run(&args, fresh_seed),
        Command::Recipes(args) => output::print(&built_in::describe(args.name.as_deref())?),
        Command::Stages(args) => stages::run(&args),
        Command::Generate(args) => generate::run(&args, fresh_seed),
        Command::World(args) => match &args.recipe {
            Some(recipe) => recipe_world::run(&args, recipe, fresh_seed),
            None => style_world::run(&args, fresh_seed),
        },
        Command::Convert(args) => convert::run(&args),
        Command::Skin(args) => skin::run(&args),
    }
}
