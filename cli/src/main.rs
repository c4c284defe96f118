//! The `drunkard` command.

mod args;
mod batch;
mod commands;
mod formats;
mod inspect;
mod memory;
mod output;
mod reading;
mod recipes;
mod reference;
mod styles;
mod terminal;
mod threads;

use args::Cli;
use clap::{Parser, error::ErrorKind};
use std::process::ExitCode;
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
    let outcome = commands::run(cli.command);
    progress::end();
    outcome.inspect_err(terminal::error).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
