//! `drunkard generate`.

use crate::args::Generate;
use crate::batch::Batch;
use crate::output::{self, View};
use crate::styles;
use anyhow::Result;
use std::sync::Arc;

pub fn run(args: &Generate, fresh_seed: u32) -> Result<()> {
    let options = args.tuning.options(args.style)?;
    let seed = args.seed.unwrap_or(fresh_seed);
    let has_details = args.output.format()?.has_details();
    let make = &|index: u32| {
        styles::level(args.style, args.size, seed.wrapping_add(index), &options, has_details).map(Arc::new)
    };
    let picked_seed = args.seed.is_none().then_some(seed.into());
    let batch = Batch { count: args.count, columns: args.columns, picked_seed, ..Batch::single(args.size, make) };
    output::write(&batch, &args.output.options()?, View::default())
}
