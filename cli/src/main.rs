//! The `drunkard` command.

mod args;
mod batch;
mod formats;
mod maps;
mod output;

use anyhow::Result;
use args::{Cli, Command};
use batch::Batch;
use clap::{Parser, error::ErrorKind};
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let (message, code) = match Cli::try_parse().map(|cli| run(cli.command)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (format!("error: {error:#}"), 1),
        Err(help) if !help.use_stderr() || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        // clap's first paragraph is the cause; the rest is usage.
        Err(usage) => (
            usage.to_string().lines().take_while(|line| !line.is_empty()).map(str::trim).collect::<Vec<_>>().join(" "),
            2,
        ),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(code)
}

fn run(command: Command) -> Result<()> {
    let fresh_seed = drunkard::Drunkard::new(0, 0)?.seed();
    let picked = |given: Option<u32>| given.is_none().then_some(fresh_seed);
    match command {
        Command::Generate(args) => {
            let (options, seed) = (args.tuning.options(args.style)?, args.seed.unwrap_or(fresh_seed));
            let make = &|index: u32| maps::level(args.style, args.size, seed.wrapping_add(index), &options);
            let args::Generate { count, columns, size, .. } = args;
            output::write(&Batch { count, columns, size, picked_seed: picked(args.seed), make }, &args.output)
        }
        Command::World(args) => {
            let (size, make) =
                ((args.region.1, args.region.2), &|_| maps::world(&args, args.seed.unwrap_or(fresh_seed)));
            output::write(&Batch { picked_seed: picked(args.seed), ..Batch::single(size, make) }, &args.output)
        }
        Command::Convert(args) => {
            let map = maps::read(&args.file)?;
            output::write(&Batch::single((map.width(), map.height()), &|_| map.try_clone()), &args.output)
        }
    }
}
