//! The kinds of tile of a map that is being read.

use super::quoted;
use anstyle::RgbColor;
use anyhow::{Result, bail, ensure};
use drunkard_formats::kinds::{self, Description, Kind, MOST_KINDS, STANDARD, is_printable};

/// As in a recipe, so that any map can become one.
const LONGEST_NAME: usize = 64;
/// A recipe may give a tile 65535, and the library then numbers the others above it.
const HIGHEST_VALUE: u32 = 65535 + MOST_KINDS as u32 - 1;
/// Where symbols come from once a name's own letters are taken: Latin letters, with more than `MOST_KINDS` of them.
const SPARE_SYMBOLS: [std::ops::RangeInclusive<char>; 3] = ['a'..='z', 'A'..='Z', '\u{100}'..='\u{24f}'];

/// In order of value. A tile is an index, so kinds are only ever added at the end.
pub struct Tileset(pub Vec<Kind>);

impl Tileset {
    pub fn standard_or(recipes: Option<&[Kind]>) -> Self {
        Self(recipes.unwrap_or(&STANDARD).into())
    }

    /// As `convert` numbers a map that has no values of its own, such as text.
    pub fn converted() -> Result<Self> {
        let mut tileset = Self::standard_or(None);
        tileset.add_usual().map(|()| tileset)
    }

    fn add_usual(&mut self) -> Result<()> {
        kinds::all_usual().try_for_each(|kind| self.find_or_push(&Description::named(&kind.name)).map(drop))
    }

    /// The tiles that one of our own files lists, with their values. `looks` supplies what the file does not.
    pub fn listed(mut tiles: Vec<(u32, Description)>, looks: Option<&[Kind]>) -> Result<Self> {
        tiles.sort_by_key(|&(value, _)| value);
        let is_standard = tiles.iter().map(|(_, tile)| &*tile.name).eq(STANDARD.iter().map(|kind| &*kind.name));
        let looks = looks.unwrap_or(if is_standard { &STANDARD } else { extended_if_numbered_so(&tiles) });
        let mut tileset = Self(Vec::new());
        for (value, tile) in tiles {
            let is_repeat = tileset.0.iter().any(|kind| kind.value == value || kind.name == tile.name);
            ensure!(!is_repeat, "the tile {} has the name or the value of another", quoted(&tile.name));
            let model = looks.iter().find(|kind| kind.name == tile.name).or_else(|| kinds::usual(&tile.name));
            tileset.push(value, &tile, model)?;
        }
        Ok(tileset)
    }

    pub fn position(&self, name: &str) -> Option<u32> {
        self.0.iter().position(|kind| kind.name == name).map(|index| index as u32)
    }

    /// Whether `find_or_add` has enough to go on.
    pub fn can_place(&self, tile: &Description) -> bool {
        tile.walkable.is_some() || self.position(&tile.name).is_some() || kinds::usual(&tile.name).is_some()
    }

    /// The name of the first kind that passes, of these and then of the usual ones.
    pub fn name_where(&self, test: impl Fn(&Kind) -> bool) -> Option<Description> {
        let own = self.0.iter().find(|kind| test(kind));
        own.or_else(|| kinds::all_usual().find(|kind| test(kind))).map(|kind| Description::named(&kind.name))
    }

    pub fn find_or_add(&mut self, tile: &Description) -> Result<u32> {
        // All at once, so that their values do not depend on which of them a file has.
        if self.0 == STANDARD && self.position(&tile.name).is_none() {
            self.add_usual()?;
        }
        self.find_or_push(tile)
    }

    fn find_or_push(&mut self, tile: &Description) -> Result<u32> {
        let Some(index) = self.position(&tile.name) else {
            self.push(self.0.last().map_or(0, |last| last.value + 1), tile, kinds::usual(&tile.name))?;
            return Ok(self.0.len() as u32 - 1);
        };
        let known = &self.0[index as usize];
        let kind = self.kind(known.value, tile, Some(known))?;
        self.0[index as usize] = kind;
        Ok(index)
    }

    fn push(&mut self, value: u32, tile: &Description, model: Option<&Kind>) -> Result<()> {
        ensure!(self.0.len() < MOST_KINDS, "a map may have only {MOST_KINDS} kinds of tile");
        ensure!(value <= HIGHEST_VALUE, "a tile's value may be at most {HIGHEST_VALUE}, not {value}");
        self.0.push(self.kind(value, tile, model)?);
        Ok(())
    }

    /// What `tile` does not say comes from `model`, or is made up.
    fn kind(&self, value: u32, tile: &Description, model: Option<&Kind>) -> Result<Kind> {
        let name = &tile.name;
        check_name(name)?;
        let Some(is_walkable) = tile.walkable.or(model.map(|kind| kind.is_walkable)) else {
            let shown = quoted(name);
            bail!("there is no tile {shown}; for a new one, put :walkable or :blocking after its name");
        };
        let is_free = |symbol: &char| self.0.iter().all(|kind| kind.symbol != *symbol || kind.name == *name);
        let symbol = match tile.symbol {
            Some(symbol) => {
                ensure!(is_free(&symbol) && is_printable(symbol), "{name} cannot have the symbol {symbol:?}");
                symbol
            }
            None => model.map(|kind| kind.symbol).filter(is_free).unwrap_or_else(|| self.spare_symbol(name)),
        };
        let rgb = tile.rgb.or(model.map(|kind| kind.rgb)).unwrap_or_else(|| spare_colour(value, is_walkable));
        let same_colour = model.filter(|kind| kind.rgb == rgb);
        let on_terminal = same_colour.map_or(RgbColor(rgb[0], rgb[1], rgb[2]).into(), |kind| kind.on_terminal);
        Ok(Kind { name: name.clone().into(), value, symbol, rgb, on_terminal, is_walkable })
    }

    fn spare_symbol(&self, name: &str) -> char {
        let mut candidates = name.chars().filter(char::is_ascii_alphabetic).chain(SPARE_SYMBOLS.into_iter().flatten());
        candidates.find(|&symbol| self.name_where(|kind| kind.symbol == symbol).is_none()).unwrap_or('?')
    }
}

/// The extended tileset can grow, so a file need not have all of it. The value of its floor gives it away.
fn extended_if_numbered_so(tiles: &[(u32, Description)]) -> &'static [Kind] {
    let floor = kinds::EXTENDED.iter().find(|kind| kind.name == "floor").map(|kind| kind.value);
    let is_extended = tiles.iter().any(|(value, tile)| tile.name == "floor" && Some(*value) == floor);
    if is_extended { &kinds::EXTENDED } else { &[] }
}

/// Dark for a tile that blocks, and light for one to walk on.
fn spare_colour(value: u32, is_walkable: bool) -> [u8; 3] {
    // Odd and unrelated, so that neighbouring values look unlike, and 128 in a row are all different.
    const STEPS: [u32; 3] = [53, 97, 29];
    let darkest = if is_walkable { 128 } else { 0 };
    STEPS.map(|step| darkest + (value * step % 128) as u8)
}

/// A name is written into XML, TOML and messages.
pub fn check_name(name: &str) -> Result<()> {
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_printable);
    ensure!(fits, "a name must be 1 to {LONGEST_NAME} printable characters, not {}", quoted(name));
    Ok(())
}
