//! The set of vaults that a recipe gives `add_vaults`.

use super::set_piece::SetPiece;
use super::swaps::Swap;
use super::variants::Variants;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, refuse};
use crate::stages::{
    ArtText, GivenTable, Label, LegendEntry, ListInfo, Listed, PropRules, RoomBlueprint, Setup, Tags, ThingSymbols,
    Written, options,
};
use crate::text::Text;
use alloc::vec::Vec;

/// Art is mostly its tiles, but its box is what is searched.
const LONGEST_SIDE: u32 = 256;
const OWNER: &str = "a vault in a set";

options! {
    struct VaultTable<'a> {
        /// Its tiles, as lines of symbols. A space leaves the map as it is.
        #[option(default = ArtText(Written::NONE))]
        art: ArtText<'a>,
        /// Says which tile any other symbol of the art stands for.
        #[option(default = &[])]
        legend: &'a [LegendEntry],
        /// Says which symbols of the art stand for things on floor. Those that a creature of the recipe's `body` could
        /// not reach are left out.
        #[option(default = &[])]
        things: &'a ThingSymbols,
        /// Changes to its symbols, made in order each time that it is placed, so that it varies.
        #[option(default = &[])]
        swaps: &'a [Swap],
        /// The odds of picking it, against those of the other vaults.
        #[option(default = 1.0, from = 0, to = 1000000)]
        odds: f64,
        /// The most times that the stage may place it. By default, there is no limit.
        #[option(default = u32::MAX)]
        most: u32,
        /// The name of its room. By default, the stage's.
        #[option(default = Label(None))]
        name: Label<'a>,
        /// What its room is for.
        #[option(default = &[])]
        tags: &'a Tags,
        /// Its room's properties, for the game to read.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
    }
}

impl Listed for SetPiece {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        ..ListInfo::of::<Self, VaultTable>("vault", "A room that you have drawn.", "{ art = \"#.#\" }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let mut vaults = Vec::new();
        for table in tables {
            vaults.try_push(vault_of(table, setup)?)?;
        }
        Ok(vaults)
    }
}

fn vault_of(given: &GivenTable, setup: Setup) -> Checked<SetPiece> {
    let table: VaultTable = given.options();
    let mut vault = match given.place_of("swaps").filter(|_| !table.swaps.is_empty()) {
        Some(place) => varied_vault(&table, place, setup)?,
        None => fixed_vault(&table, setup)?,
    };
    vault.name = table.name.0.map(|name| Text::new(name)).transpose()?;
    vault.room = RoomBlueprint::new(table.tags, table.props)?;
    vault.odds = table.odds;
    vault.most = table.most;
    Ok(vault)
}

fn fixed_vault(table: &VaultTable, setup: Setup) -> Checked<SetPiece> {
    let art = table.art.0;
    let mut vault = SetPiece::of_art(art, table.legend, table.things, setup, (OWNER, LONGEST_SIDE))?;
    let mut floor = vault.tiles.iter().filter(|&&(_, tile)| tile >= setup.threshold).map(|&(at, _)| at);
    if !floor.all(vault.reach(1, setup.threshold)?) {
        refuse!(art.place, "some of this vault's floor cannot be reached from outside: give it an opening");
    }
    vault.drop_things_out_of_reach(setup.body, setup.threshold)?;
    Ok(vault)
}

fn varied_vault(table: &VaultTable, swaps_place: Place, setup: Setup) -> Checked<SetPiece> {
    let art = table.art.0;
    let variants = Variants::read(art, (table.swaps, swaps_place), (table.legend, table.things), setup)?;
    let size = variants.size;
    if size.0.max(size.1) > LONGEST_SIDE {
        refuse!(art.place, "{OWNER} may be only {LONGEST_SIDE} tiles on a side");
    }
    variants.refuse_pockets(art.place)?;
    let blueprints = memory::collect_results(table.things.iter().map(|(_, thing)| thing.try_clone()))?;
    Ok(SetPiece { blueprints, variants: Some(variants), ..SetPiece::of_tiles(Vec::new(), size) })
}
