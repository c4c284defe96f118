//! Reading all the options of one stage, and checking that they agree with each other.

use super::setting::{Scope, Setting};
use super::steps::Stage;
use super::tree::Table;
use crate::error::Error;
use crate::grid::Rect;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Mistake, Place, refuse};
use crate::rng::key_of;
use crate::stages::{Art, ArtText, OptionInfo, OptionKind, OptionType, OptionValue, StageInfo};
use crate::text::Text;
use alloc::vec::Vec;

/// The most options that any stage may have, so that their values fit on the stack.
const MOST_OPTIONS: usize = 24;

/// A setting for each of a stage's options, with the key of that one's draws.
pub type Settings = Vec<(Setting, u64)>;

pub fn read_settings(stage: &Stage, table: &Table, place: Place, scope: Scope) -> Checked<Settings> {
    let settings = read_table(stage.options(), table, place, "this stage", scope)?;
    if settings.len() > MOST_OPTIONS {
        refuse!(place, "a stage may have only {MOST_OPTIONS} options");
    }
    check_art(stage, &values_when_read(&settings)?, scope)?;
    Ok(settings)
}

/// `owner` is what the table is.
pub fn read_table<'a>(
    options: impl Iterator<Item = &'a OptionInfo>,
    table: &Table,
    place: Place,
    owner: &str,
    scope: Scope,
) -> Checked<Settings> {
    let mut settings = Settings::new();
    for option in options {
        let node = table.get(option.name);
        if node.is_none() && option.kind.is_required() {
            refuse!(place, "{owner} needs {}", option.name);
        }
        let setting = Setting::read(node, option, &settings, place, scope)?;
        settings.try_push((setting, key_of(option.name)))?;
    }
    Ok(settings)
}

/// A stage reads its own art only when it runs, but a mistake in it should not wait until then.
fn check_art(stage: &Stage, values: &[OptionValue], scope: Scope) -> Checked<()> {
    let art = stage.options().zip(values).find(|(option, _)| option.kind == OptionKind::Art);
    let Some(ArtText(art)) = art.and_then(|(_, &value)| OptionType::from_value(value)) else { return Ok(()) };
    let legend = values.iter().find_map(|&value| OptionType::from_value(value));
    Art::read(art, legend.unwrap_or_default(), scope.tiles.palette).map(drop)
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

pub fn values_when_read(settings: &[(Setting, u64)]) -> crate::error::Result<Vec<OptionValue<'_>>> {
    memory::collect(settings.iter().map(|(setting, _)| setting.value_when_read()))
}

/// A value for each setting, for one run of a stage.
pub fn values_of(settings: &[(Setting, u64)], key: u64, around: Rect) -> [OptionValue<'_>; MOST_OPTIONS] {
    let mut values = [OptionValue::Unset; MOST_OPTIONS];
    for (value, (setting, option_key)) in values.iter_mut().zip(settings) {
        *value = setting.value(|| key ^ option_key, around);
    }
    values
}
