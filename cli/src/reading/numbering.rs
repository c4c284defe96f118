//! CSV does not say how its tiles are numbered. In a recipe, it may follow that recipe or `convert`.

use super::Options;
use super::tileset::Tileset;
use anyhow::{Result, bail};

/// In `convert`'s numbering. Any art that it wrote has some.
const CONVERTED_FLOOR: u32 = 1;

/// Refuses a file that the two numberings would read differently, unless its legend settles that.
pub fn check(options: &Options, has_value: impl Fn(u32) -> bool) -> Result<()> {
    let Some(recipes) = options.tiles.as_ref().filter(|_| options.tiles_are_implied) else { return Ok(()) };
    let said = |value: u32| options.legend.get(&value.to_string()).or_else(|| options.legend.get_in_range("", value));
    let may_be_floor = said(CONVERTED_FLOOR).is_none_or(|said| said.tile().is_some_and(|tile| tile.name == "floor"));
    if !has_value(CONVERTED_FLOOR) || !may_be_floor {
        return Ok(());
    }
    let (mut as_converted, mut as_recipes) = (Vec::new(), Vec::new());
    for converted in Tileset::converted()?.0 {
        let value = converted.value;
        let Some(own) = recipes.iter().find(|kind| kind.value == value) else { continue };
        if has_value(value) && said(value).is_none() && own.name != converted.name {
            as_converted.push(format!("{value} = {:?}", converted.name));
            as_recipes.push(format!("{value} = {:?}", own.name));
        }
    }
    if as_converted.is_empty() {
        return Ok(());
    }
    bail!(
        "its values may be numbered in two ways; beside file, put legend = {{ {} }} if convert made it, \
        or legend = {{ {} }} if they are this recipe's",
        as_converted.join(", "),
        as_recipes.join(", ")
    )
}
