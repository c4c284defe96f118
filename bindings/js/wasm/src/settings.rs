//! JavaScript's values as a recipe's settings. `../src/settings.ts` is the other side.

use crate::Outcome;
use crate::message::{Reply, Request};
use drunkard::SettingValue;

const FLAG: u32 = 0;
const NUMBER: u32 = 1;
const TEXT: u32 = 2;
const LIST: u32 = 3;

/// Gives each key with its value in TOML, which is how later requests name the recipe.
pub fn spell_settings(request: &mut Request, reply: &mut Reply) -> Outcome {
    reply.list(read_entries(request), |reply, (key, value)| reply.text(key).text(&value.to_string()));
    Ok(())
}

fn read_entries<'a>(request: &mut Request<'a>) -> Vec<(&'a str, SettingValue<'a>)> {
    request.list(|request| (request.text(), read_value(request)))
}

fn read_value<'a>(request: &mut Request<'a>) -> SettingValue<'a> {
    match request.whole() {
        FLAG => SettingValue::Flag(request.number() != 0.0),
        NUMBER => SettingValue::whole_if_exact(request.number()),
        TEXT => SettingValue::Text(request.text()),
        LIST => SettingValue::List(request.list(read_value)),
        _ => SettingValue::Table(read_entries(request)),
    }
}
