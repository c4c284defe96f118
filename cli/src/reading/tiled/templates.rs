//! Object templates, and objects with all that they take from theirs.

use super::model::{Object, TemplateFile, TiledSet};
use super::tilesets::{Tilesets, read_tileset};
use super::{ID_BITS, is_xml, xml};
use crate::reading::Files;
use anyhow::{Context, Result, ensure};
use drunkard_formats::fields::Members;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

/// Each is a file to read.
const MOST_TEMPLATES: usize = 1024;

/// By the names that the map has for them. One whose file is missing is `None`.
pub struct Templates<'a>(HashMap<&'a str, Option<Template>>);

struct Template {
    object: Object,
    /// The tileset that its tile is in, and the id there.
    tile: Option<(Rc<TiledSet>, u32)>,
}

/// An object as Tiled shows it. What it does not say for itself comes from its template, and its type from its tile.
pub struct Instance<'a> {
    pub own: &'a Object,
    template: Option<&'a Object>,
    /// For a tile object: its tileset, and its id there.
    pub tile: Option<(&'a TiledSet, u32)>,
}

impl<'a> Templates<'a> {
    /// Reads those that `objects` use, which are named from `folder`. Tiled opens a map that has lost one, so that is
    /// only a warning.
    pub fn load(
        objects: impl Iterator<Item = &'a Object>,
        folder: &Path,
        files: &Files,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let (mut templates, mut tilesets) = (HashMap::new(), HashMap::new());
        for name in objects.filter_map(|object| object.template.as_deref()) {
            if templates.contains_key(name) {
                continue;
            }
            ensure!(templates.len() < MOST_TEMPLATES, "it has over {MOST_TEMPLATES} templates");
            let path = folder.join(name);
            let template = match files.read_text(&path) {
                Err(error) if is_missing(&error) => {
                    warnings.push(format!(
                        "there is no template {path:?}, so the objects that use it are missing its settings"
                    ));
                    Ok(None)
                }
                text => text.and_then(|text| read_template(&text, &path, files, &mut tilesets)).map(Some),
            };
            templates.insert(name, template.with_context(|| format!("its template {path:?}"))?);
        }
        Ok(Self(templates))
    }

    pub fn instance(&'a self, own: &'a Object, sets: &'a Tilesets) -> Instance<'a> {
        let template = own.template.as_deref().and_then(|name| self.0.get(name)?.as_ref());
        let tile = match own.gid {
            Some(gid) => sets.locate(gid & ID_BITS),
            None => template.and_then(|template| template.tile.as_ref()).map(|(set, id)| (&**set, *id)),
        };
        Instance { own, template: template.map(|template| &template.object), tile }
    }
}

fn is_missing(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
}

/// `tilesets` has those that earlier templates used, since most share a few.
fn read_template(
    text: &str,
    path: &Path,
    files: &Files,
    tilesets: &mut HashMap<PathBuf, Rc<TiledSet>>,
) -> Result<Template> {
    let TemplateFile { tileset, object } =
        if is_xml(text) { xml::read_template(text)? } else { serde_json::from_str(text)? };
    let object = object.context("it has no object")?;
    let (Some(gid), Some(TiledSet { firstgid, source: Some(source), .. })) = (object.gid, tileset) else {
        return Ok(Template { object, tile: None });
    };
    let path = path.parent().unwrap_or(path).join(source);
    if !tilesets.contains_key(&path) {
        let set = read_tileset(&path, files).with_context(|| format!("its tileset {path:?}"))?;
        tilesets.insert(path.clone(), Rc::new(set));
    }
    let id = (gid & ID_BITS).checked_sub(firstgid);
    Ok(Template { object, tile: id.map(|id| (Rc::clone(&tilesets[&path]), id)) })
}

impl<'a> Instance<'a> {
    /// The object itself if it has what `is_said` looks for, or else its template if that has.
    fn that_says(&self, is_said: impl Fn(&Object) -> bool) -> &'a Object {
        self.template.filter(|&template| !is_said(self.own) && is_said(template)).unwrap_or(self.own)
    }

    /// Its type, which may be empty.
    pub fn kind(&self) -> &'a str {
        let said = &self.that_says(|object| !object.kind.is_empty()).kind;
        let tile = self.tile.and_then(|(set, id)| set.tile(id));
        tile.filter(|_| said.is_empty()).map_or(said, |tile| &tile.kind)
    }

    pub fn name(&self) -> &'a str {
        &self.that_says(|object| !object.name.is_empty()).name
    }

    pub fn size(&self) -> [f64; 2] {
        let object = self.that_says(|object| object.width != 0.0 || object.height != 0.0);
        [object.width, object.height]
    }

    /// In degrees, clockwise.
    pub fn rotation(&self) -> f64 {
        self.that_says(|object| object.rotation.is_some()).rotation.unwrap_or(0.0)
    }

    /// The object whose members say what shape it is.
    pub fn form(&self) -> &'a Object {
        self.that_says(|object| {
            object.ellipse || object.capsule || object.point || object.polygon.is_some() || object.polyline.is_some()
        })
    }

    pub fn is_picture(&self) -> bool {
        self.that_says(|object| object.gid.is_some()).gid.is_some()
    }

    /// Those that are text, numbers, or true or false: its tile's, then its template's, then its own.
    pub fn plain_properties(&self) -> Members {
        let of_tile = self.tile.and_then(|(set, id)| set.tile(id)).map(|tile| &tile.properties);
        let of_template = self.template.map(|template| &template.properties);
        let all = of_tile.into_iter().chain(of_template).chain([&self.own.properties]).flat_map(|list| &list.0);
        all.filter_map(|property| Some((property.name.clone(), property.plain_value()?))).collect()
    }

    pub fn property<T: FromStr>(&self, name: &str) -> Option<T> {
        self.own.properties.get(name).or_else(|| self.template?.properties.get(name))
    }
}
