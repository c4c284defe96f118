//! The `drunkard` command.

mod args;
mod batch;
mod convert;
mod formats;
mod imitate;
mod inspect;
mod memory;
mod output;
mod reading;
mod recipes;
mod reference;
mod styles;
mod terminal;

use anyhow::Result;
use args::{Cli, Command};
use batch::Batch;
use clap::{Parser, error::ErrorKind};
use output::View;
use std::process::ExitCode;
use std::sync::Arc;
use terminal::progress;

fn main() -> ExitCode {
    let cli = match Cli::try_parse().and_then(Cli::checked) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        Err(usage) => {
            // clap's first paragraph is the cause; the rest is usage.
            let usage = usage.to_string();
            let cause: Vec<_> = usage.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
            terminal::say(&cause.join(" "));
            return ExitCode::from(2);
        }
    };
    progress::start();
    let outcome = run(cli.command);
    progress::end();
    outcome.inspect_err(terminal::error).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Result<()> {
    let fresh_seed = drunkard::Drunkard::new(0, 0)?.seed();
    let picked = |given: Option<u32>| given.is_none().then_some(fresh_seed.into());
    match command {
        Command::Run(args) => recipes::run(&args, fresh_seed),
        Command::Imitate(args) => imitate::run(&args, fresh_seed),
        Command::Inline(args) => recipes::print_inlined(&args),
        Command::Inspect(args) => inspect::run(&args, fresh_seed),
        Command::Recipes(args) => output::print(&recipes::built_in::describe(args.name.as_deref())?),
        Command::Stages(args) => output::print(&reference::describe(&args)?),
        Command::Generate(args) => {
            let (options, seed) = (args.tuning.options(args.style)?, args.seed.unwrap_or(fresh_seed));
            let make =
                &|index: u32| styles::level(args.style, args.size, seed.wrapping_add(index), &options).map(Arc::new);
            let args::Generate { count, columns, size, .. } = args;
            let batch = Batch { count, columns, picked_seed: picked(args.seed), ..Batch::single(size, make) };
            output::write(&batch, &args.output, View::default())
        }
        Command::World(args) => {
            if let Some(recipe) = &args.recipe {
                return recipes::worlds::show(&args, recipe, fresh_seed);
            }
            let seed = args.seed.map(u32::try_from).transpose()?;
            let (_, width, height) = args.region;
            let make = &|_| styles::world(&args, seed.unwrap_or(fresh_seed)).map(Arc::new);
            let batch = Batch { picked_seed: picked(seed), ..Batch::single((width, height), make) };
            output::write(&batch, &args.output, View::default())
        }
        Command::Convert(args) => convert::run(&args),
    }
}
