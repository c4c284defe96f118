//! The sheet's colours, as inks of one picture.

use super::sprites::SPRITES;
use crate::png::canvas::Ink;

#[derive(Clone, Copy)]
enum Stroke {
    Clear,
    Opaque(Ink),
    /// It has an ink for each kind of tile that it may lie on. This is the first.
    SeeThrough(Ink),
}

/// By the sheet's palette.
pub struct Inks(Vec<Stroke>);

impl Inks {
    /// Adds what it needs to a picture's colours, which start with those of so many kinds of tile.
    pub fn add_to(colours: &mut Vec<[u8; 3]>, kinds: usize) -> Self {
        let stroke = |&(rgb, opacity): &([u8; 3], u8)| {
            let first = colours.len() as Ink;
            match opacity {
                0 => Stroke::Clear,
                u8::MAX => {
                    colours.push(rgb);
                    Stroke::Opaque(first)
                }
                _ => {
                    (0..kinds).for_each(|kind| colours.push(blend(rgb, opacity, colours[kind])));
                    Stroke::SeeThrough(first)
                }
            }
        };
        Self(SPRITES.palette.iter().map(stroke).collect())
    }

    /// The ink for a colour of the sheet on a kind of tile, unless it is clear.
    pub fn on(&self, tile: Ink, colour: usize) -> Option<Ink> {
        match self.0[colour] {
            Stroke::Clear => None,
            Stroke::Opaque(ink) => Some(ink),
            Stroke::SeeThrough(first) => Some(first + tile),
        }
    }
}

fn blend(over: [u8; 3], opacity: u8, under: [u8; 3]) -> [u8; 3] {
    let share = f32::from(opacity) / f32::from(u8::MAX);
    std::array::from_fn(|part| (f32::from(over[part]) * share + f32::from(under[part]) * (1.0 - share)).round() as u8)
}
