//! Recipes. Each request spells its recipe out, and the last few are kept so that they need not be read again.

use crate::Outcome;
use crate::message::{Reply, Request};
use drunkard::{Recipe, ThingColours};
use std::cell::RefCell;
use std::rc::Rc;

/// A game has a few recipes in use at once, and each depth of one counts apart.
const MOST_KEPT: usize = 32;

struct Kept {
    source: String,
    settings: Vec<(String, String)>,
    recipe: Rc<Recipe>,
}

thread_local! {
    /// The one used last is first.
    static KEPT: RefCell<Vec<Kept>> = RefCell::default();
}

/// A built-in recipe's name or any recipe's text, then its settings.
pub fn read(request: &mut Request) -> Outcome<Rc<Recipe>> {
    let source = request.text();
    let settings = request.list(|request| (request.text(), request.text()));
    let is_wanted = |kept: &Kept| {
        kept.source == source
            && kept.settings.iter().map(|(key, value)| (&**key, &**value)).eq(settings.iter().copied())
    };
    KEPT.with_borrow_mut(|kept| {
        let wanted = match kept.iter().position(is_wanted) {
            Some(place) => kept.remove(place),
            None => parse(source, &settings)?,
        };
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, wanted);
        Ok(Rc::clone(&kept[0].recipe))
    })
}

fn parse(source: &str, settings: &[(&str, &str)]) -> Outcome<Kept> {
    // No recipe's text is a single word.
    let is_name = !source.is_empty() && !source.contains(['=', '[', '#', '\n']);
    let mut recipe = if is_name { Recipe::built_in(source) } else { Recipe::parse(source) }?;
    // Setting even nothing would read the recipe again.
    if !settings.is_empty() {
        recipe.set_all(settings)?;
    }
    let settings = settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Ok(Kept { source: source.into(), settings, recipe: Rc::new(recipe) })
}

pub fn built_in_names(_: &mut Request, reply: &mut Reply) -> Outcome {
    reply.list(Recipe::built_in_names(), Reply::text).list(Recipe::built_in_world_names(), Reply::text);
    Ok(())
}

pub fn thing_colours(request: &mut Request, reply: &mut Reply) -> Outcome {
    let kinds = request.list(Request::text);
    let mut colours = ThingColours::default();
    colours.add(kinds.iter().copied());
    reply.list(kinds, |reply, kind| reply.number(colours.of(kind)));
    Ok(())
}

pub fn describe(request: &mut Request, reply: &mut Reply) -> Outcome {
    let recipe = read(request)?;
    let (width, height) = recipe.size();
    reply.text(recipe.text()).number(recipe.is_world()).number(width).number(height);
    reply.list(recipe.tiles(), |reply, kind| {
        reply.text(kind.name()).number(kind.value).number(u32::from(kind.symbol));
        reply.number(kind.colour).number(kind.walkable)
    });
    reply.list(recipe.params(), |reply, (name, value)| reply.text(name).number(value));
    reply.list(recipe.biomes(), Reply::text).list(recipe.landmarks(), Reply::text);
    Ok(())
}
