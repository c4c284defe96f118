//! The options of one part of a world, which may change with the distance from the origin.

use super::options::GRADUAL;
use crate::grid::Rect;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, refuse};
use crate::recipe::numbers::Params;
use crate::recipe::setting::{Scope, Setting};
use crate::recipe::tree::{Node, Table, Value};
use crate::rng::key_of;
use crate::stages::{OptionInfo, OptionValue, Options};
use alloc::vec::Vec;

/// The name that a `by` table gives to follow the distance.
pub const DISTANCE: &str = "distance";
/// No part has more, so their values fit on the stack.
const MOST_OPTIONS: usize = 9;
/// Each is looked through for every feature.
const MOST_DISTANCES: usize = 32;

#[derive(Clone, Debug)]
pub struct Tuning {
    options: Vec<Course>,
    /// Whether any follows the distance.
    pub is_gradual: bool,
    /// Whether none does, and none is drawn from a range or a list.
    pub is_fixed: bool,
}

/// One option.
#[derive(Clone, Debug)]
struct Course {
    name: &'static str,
    /// Of its draws.
    key: u64,
    /// Its setting at each of some distances, in order. There is at least one.
    stops: Vec<(f64, Setting)>,
}

impl Tuning {
    /// `others` are the table's keys that are not options, and `owner` is what it is.
    pub fn read<'a, O: Options<'a>>(
        table: &Table,
        place: Place,
        others: &[&'static str],
        owner: &str,
        scope: Scope,
    ) -> Checked<Self> {
        const { assert!(O::OPTIONS.len() <= MOST_OPTIONS) };
        table.allow_only(O::OPTIONS.iter().map(|option| option.name).chain(others.iter().copied()), &owner)?;
        let mut options = Vec::new();
        for option in O::OPTIONS {
            let node = table.get(option.name);
            if node.is_none() && option.kind.is_required() {
                refuse!(place, "{owner} needs {}", option.name);
            }
            let stops = read_stops(node, option, scope)?;
            options.try_push(Course { name: option.name, key: key_of(option.name), stops })?;
        }
        let is_gradual = options.iter().any(|option| option.stops.len() > 1);
        let is_drawn = |option: &Course| option.stops[0].1.is_drawn();
        Ok(Self { is_gradual, is_fixed: !is_gradual && !options.iter().any(is_drawn), options })
    }

    /// The options at a distance. Ranges and lists are drawn by `key`.
    #[inline]
    pub fn at<'a, O: Options<'a>>(&'a self, distance: f64, key: u64) -> O {
        let mut values = [OptionValue::Unset; MOST_OPTIONS];
        for (value, option) in values.iter_mut().zip(&self.options) {
            *value = option.at(distance, key ^ option.key);
        }
        O::take(&mut &values[..])
    }

    /// Every number that an option is given: each end of each range, and each entry of each list.
    pub fn numbers(&self, name: &str) -> impl Iterator<Item = f64> {
        let stops = self.options.iter().filter(move |option| option.name == name).flat_map(|option| &option.stops);
        stops.flat_map(|(_, setting)| {
            let (ends, listed) = match setting {
                Setting::Amount(amount) => (Some([amount.low, amount.high]), &[][..]),
                Setting::AnyOf(numbers) => (None, &numbers[..]),
                _ => (None, &[][..]),
            };
            let weighted = if let Setting::Weighted(odds) = setting { Some(odds.choices()) } else { None };
            let choices = listed.iter().chain(weighted.into_iter().flatten());
            ends.into_iter().flatten().chain(choices.map(|&number| number.into()))
        })
    }

    /// Every name that an option is given.
    pub fn names(&self, name: &str) -> impl Iterator<Item = &str> {
        let stops = self.options.iter().filter(move |option| option.name == name).flat_map(|option| &option.stops);
        stops.flat_map(|(_, setting)| setting.names())
    }
}

impl Course {
    #[inline(always)]
    fn at(&self, distance: f64, key: u64) -> OptionValue<'_> {
        let passed = self.stops[1..].iter().take_while(|stop| stop.0 <= distance).count();
        let (from, before) = &self.stops[passed];
        let (Setting::Amount(before), Some((to, Setting::Amount(after)))) = (before, self.stops.get(passed + 1)) else {
            return before.value(|| key, Rect::default());
        };
        let share = ((distance - from) / (to - from)).max(0.0);
        let [first, last] = [before, after].map(|amount| amount.draw(key));
        // For `every`, 0 means none, so it is how often they come that changes evenly.
        let number = match self.name {
            "every" if first == 0.0 || last == 0.0 => (first + last) / if first == 0.0 { share } else { 1.0 - share },
            _ => first + (last - first) * share,
        };
        OptionValue::Number(match before.is_whole {
            true if number > f64::from(u32::MAX) || number.is_nan() => 0.0,
            true => libm::round(number),
            false => number,
        })
    }
}

/// A table that follows the distance is read once for each of its keys, as if the distance were a parameter.
fn read_stops(node: Option<&Node>, option: &OptionInfo, scope: Scope) -> Checked<Vec<(f64, Setting)>> {
    let read = |params: &Params| Setting::read(node, option, &Vec::new(), Place::Nowhere, Scope { params, ..scope });
    let Some((place, table)) = node.and_then(by_distance) else {
        return Ok(memory::collect([(0.0, read(scope.params)?)])?);
    };
    if !GRADUAL.contains(&option.name) {
        refuse!(place, "{} must be the same all over a floor, so it cannot follow the distance", option.name);
    }
    // This finds any mistake in the table.
    read(&scope.params.with(DISTANCE, 0.0)?)?;
    let mut distances = memory::collect(table.entries.iter().filter_map(|entry| entry.key.parse::<f64>().ok()))?;
    distances.sort_unstable_by(f64::total_cmp);
    distances.dedup();
    if distances.len() > MOST_DISTANCES {
        refuse!(place, "a table may have only {MOST_DISTANCES} distances");
    }
    let mut stops = Vec::new();
    for distance in distances {
        stops.try_push((distance, read(&scope.params.with(DISTANCE, distance)?)?))?;
    }
    Ok(stops)
}

fn by_distance(node: &Node) -> Option<(Place, &Table)> {
    let Value::Table(table) = &node.value else { return None };
    matches!(&table.get("by")?.value, Value::Text(name, _) if **name == *DISTANCE).then_some((node.place, table))
}
