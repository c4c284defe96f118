//! `drunkard world`, without a recipe.

use crate::args::World;
use crate::batch::Batch;
use crate::output::{self, View};
use crate::styles;
use anyhow::Result;
use drunkard::WorldOptions;
use std::sync::Arc;

pub fn run(args: &World, fresh_seed: u32) -> Result<()> {
    let seed = args.seed.map_or(Ok(fresh_seed), u32::try_from)?;
    let options =
        WorldOptions { seed, style: args.style, chunk_size: args.chunk, density: args.density, ..Default::default() };
    let make = &|_| styles::world(options, args.region).map(Arc::new);
    let (_, width, height) = args.region;
    let picked_seed = args.seed.is_none().then_some(seed.into());
    let batch = Batch { picked_seed, ..Batch::single((width, height), make) };
    output::write(&batch, &args.output.options()?, View::default())
}
