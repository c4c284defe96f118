//! The formats that can be read, and their names in flags, recipes and extensions.

#[derive(Clone, Copy, PartialEq)]
pub enum InputFormat {
    Txt,
    Xp,
    Tmx,
    Json,
    Png,
    Map,
    Csv,
    Ldtk,
}

impl InputFormat {
    pub const ALL: [Self; 8] =
        [Self::Txt, Self::Xp, Self::Tmx, Self::Json, Self::Png, Self::Map, Self::Csv, Self::Ldtk];

    /// The format with this name or alias, in upper or lower case.
    pub fn named(word: &str) -> Option<Self> {
        let is_word = |name: &str| name.eq_ignore_ascii_case(word);
        Self::ALL.into_iter().find(|format| is_word(format.name()) || format.alias().is_some_and(is_word))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Txt => "txt",
            Self::Xp => "xp",
            Self::Tmx => "tmx",
            Self::Json => "json",
            Self::Png => "png",
            Self::Map => "map",
            Self::Csv => "csv",
            Self::Ldtk => "ldtk",
        }
    }

    /// A second name, which is accepted but never listed.
    pub fn alias(self) -> Option<&'static str> {
        match self {
            Self::Txt => Some("text"),
            Self::Json => Some("tmj"),
            Self::Csv => Some("tsv"),
            _ => None,
        }
    }
}
