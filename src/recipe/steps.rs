//! A recipe's steps: single stages, groups, choices between them, and other recipes. `step_reader.rs` reads them.

use super::aim::Aim;
use super::area::Area;
use super::custom::CustomStage;
use super::numbers::Amount;
use super::options::Settings;
use super::require::Requirements;
use crate::mistake::Place;
use crate::stages::{Manner, Odds, OptionInfo, OptionKind, StageInfo};
use crate::text::Text;
use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub struct Step {
    /// In another recipe, it starts with the name of the step that runs that, and a dot.
    pub name: Text,
    /// Where the rest of it begins.
    pub own_name_start: usize,
    /// From its own name, and how many before it had that name. Its random numbers come from this.
    pub key: u64,
    pub place: Place,
    pub repeat: Amount,
    /// Against the others in a choice.
    pub odds: Amount,
    /// It runs once in each piece of its area, cut to about this width and height.
    pub districts: Option<(u32, u32)>,
    pub aim: Option<Aim>,
    /// What it digs with, in place of plain floor.
    pub floor: Option<Odds<u32>>,
    pub if_short: IfShort,
    pub action: Action,
    /// The recipe has no entry for it.
    pub is_implied: bool,
}

impl Step {
    /// Whether a message can advise moving it before a step that has run already.
    pub fn can_move_before(&self, earlier: &Self) -> bool {
        !self.is_implied && self.key != earlier.key
    }
}

/// What happens when a stage places fewer than its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfShort {
    Nothing,
    LeaveANote,
    DrawAgain,
}

#[derive(Clone, Debug)]
pub enum Action {
    Stage(Stage, Settings),
    /// With the requirements of the recipe that it is, if it is one. They hold once it has run.
    Group(Vec<Step>, Option<Area>, Option<Requirements>),
    OneOf(Vec<Step>, Option<Area>),
}

impl Action {
    pub fn takes_areas(&self) -> bool {
        match self {
            Self::Stage(stage, _) => stage.options().any(|option| option.kind == OptionKind::Area),
            Self::Group(steps, ..) | Self::OneOf(steps, _) => steps.iter().all(|step| step.action.takes_areas()),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Stage {
    BuiltIn(&'static StageInfo),
    Custom(CustomStage),
}

impl Stage {
    pub fn options(&self) -> impl Iterator<Item = &OptionInfo> + Clone {
        let (built_in, custom) = match self {
            Self::BuiltIn(stage) => (stage.option_sets, &[][..]),
            Self::Custom(stage) => (&[][..], stage.options()),
        };
        built_in.iter().copied().flatten().chain(custom)
    }

    pub fn manner(&self) -> Manner {
        if let Self::BuiltIn(stage) = self { stage.manner } else { Manner::USUAL }
    }
}
