//! `drunkard_skins.h`.

mod painting;
mod reading;
