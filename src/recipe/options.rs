//! Reading all the options of one stage, and checking that they agree with each other.

use super::mistake::{Checked, Mistake, Place, refuse};
use super::setting::{Scope, Setting, read_art};
use super::steps::Stage;
use super::tree::Table;
use crate::error::Error;
use crate::grid::Rect;
use crate::memory::{self, Grow};
use crate::rng::key_of;
use crate::stages::{OptionKind, OptionValue, StageInfo};
use crate::text::Text;
use alloc::vec::Vec;

/// The most options that any stage may have, so that their values fit on the stack.
const MOST_OPTIONS: usize = 24;

/// A setting for each of a stage's options, with the key of that one's draws.
pub type Settings = Vec<(Setting, u64)>;

pub fn read_settings(stage: &Stage, table: &Table, place: Place, scope: Scope) -> Checked<Settings> {
    let mut settings = Settings::new();
    for option in stage.options() {
        let before = settings.last().map(|(setting, _)| setting);
        let setting = Setting::read_in(table, option, before, scope)?;
        settings.try_push((setting, key_of(option.name)))?;
    }
    if settings.len() > MOST_OPTIONS {
        refuse!(place, "a stage may have only {MOST_OPTIONS} options");
    }
    let legend = settings.iter().find_map(|(setting, _)| match setting {
        Setting::Legend(legend) => Some(&legend[..]),
        _ => None,
    });
    for option in stage.options().filter(|option| option.kind.is_required()) {
        let Some(node) = table.get(option.name) else { refuse!(place, "this stage needs {}", option.name) };
        if option.kind == OptionKind::Art {
            read_art(node, legend.unwrap_or_default(), scope.tiles)?;
        }
    }
    Ok(settings)
}

/// Options are tied to each other only in pairs, so trying the ends of each pair of ranges covers every draw.
pub fn find_conflict(stage: &StageInfo, settings: &[(Setting, u64)], table: &Table) -> Checked<Option<Mistake>> {
    let lowest = memory::collect(settings.iter().map(|(setting, _)| match setting {
        Setting::Amount(amount) => OptionValue::Number(amount.low),
        _ => OptionValue::Unset,
    }))?;
    let highs = settings.iter().enumerate().filter_map(|(place, (setting, _))| match setting {
        Setting::Amount(amount) if amount.high > amount.low => Some((place, OptionValue::Number(amount.high))),
        _ => None,
    });
    let raised = [None].into_iter().chain(highs.map(Some));
    for pair in raised.clone().flat_map(|first| raised.clone().map(move |second| [first, second])) {
        let mut values = memory::copied(&lowest)?;
        pair.into_iter().flatten().for_each(|(place, high)| values[place] = high);
        if let Err(error) = (stage.check)(&values) {
            return Ok(Some(describe_conflict(stage, error, &values, table)?));
        }
    }
    Ok(None)
}

/// Names the options that share the refusal, with their values, at the last one that the recipe gives.
fn describe_conflict(stage: &StageInfo, error: Error, values: &[OptionValue], table: &Table) -> Checked<Mistake> {
    let mut place = table.get("use").map_or(Place::Nowhere, |node| node.place);
    let mut found = Text::default();
    for ((option, default), value) in stage.options().zip(values).filter(|((option, _), _)| option.refusal == error) {
        if let OptionValue::Number(number) = if *value == OptionValue::Unset { default } else { *value } {
            let joint = if found.is_empty() { "" } else { " and " };
            found.push(&Text::formatted(format_args!("{joint}{} can be {number}", option.name))?)?;
        }
        place = table.get(option.name).map_or(place, |node| node.place);
    }
    Ok(Mistake::new(Error::Recipe, place, format_args!("{}, but {error}", &*found)))
}

/// A value for each setting, for one run of a stage.
pub fn values_of(settings: &[(Setting, u64)], key: u64, around: Rect) -> [OptionValue<'_>; MOST_OPTIONS] {
    let mut values = [OptionValue::Unset; MOST_OPTIONS];
    for (value, (setting, option_key)) in values.iter_mut().zip(settings) {
        *value = setting.value(|| key ^ option_key, around);
    }
    values
}
