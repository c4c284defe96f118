//! `drunkard_levels.h`, one file per section.

mod basics;
