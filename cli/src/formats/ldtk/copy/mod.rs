//! A copy of a project, with new levels in it. All that we do not change stays as JSON, so that nothing is lost.

mod defining;
mod files;

use super::entities::{self, EntityWriter};
use super::ids::Ids;
use super::layers::{self, Frame, LayerInstance};
use super::level::PaintedLevel;
use super::{Style, fields};
use crate::formats::{routes, skin};
use crate::reading::ldtk::model::{Definitions, LayerDef, LayerType};
use crate::reading::{Files, MOST_TILES};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::path::Path;

/// In tiles. Levels that touch are neighbours, and a game may then let the player walk from one to the other.
const GAP: u32 = 2;

pub struct ProjectCopy<'a> {
    style: &'a Style,
    root: Value,
    /// As they are in `root` now.
    defs: Definitions,
    ids: Ids,
    /// The JSON pointer of the world that gets the new levels. A project with no worlds is one itself.
    world: String,
    /// Those of the level to paint like.
    level_fields: Option<Value>,
    warnings: BTreeSet<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NewLevel {
    #[serde(flatten)]
    head: Value,
    layer_instances: Vec<LayerInstance>,
}

impl<'a> ProjectCopy<'a> {
    /// `written` is the copy's file.
    pub fn new(style: &'a Style, written: &Path, files: &Files) -> Result<Self> {
        let root: Value = serde_json::from_str(&style.text)?;
        ensure!(root["defs"].is_object(), "it is not an LDtk project");
        let ids = Ids::new(&root, &style.text);
        let (defs, world, warnings) = Default::default();
        let mut copy = Self { style, root, defs, ids, world, level_fields: None, warnings };
        copy.bring_in_levels(files)?;
        files::move_paths(&mut copy.root, &routes::between_folders(written, &style.path)?);
        copy.reread_definitions()?;

        let model = style.model.and_then(|place| copy.old_levels().into_iter().nth(place));
        copy.level_fields = model
            .as_ref()
            .and_then(|(world, place)| copy.root.pointer(&format!("{world}/levels/{place}/fieldInstances")))
            .cloned();
        let first_world = copy.root.pointer("/worlds/0").map_or("", |_| "/worlds/0");
        copy.world = model.map_or(first_world.into(), |(world, _)| world);
        Ok(copy)
    }

    /// The pointer of each one's world, with its place there, in the order of `Project::levels`.
    fn old_levels(&self) -> Vec<(String, usize)> {
        let count = |pointer: &str| self.root.pointer(pointer).and_then(Value::as_array).map_or(0, Vec::len);
        let worlds = [String::new()].into_iter().chain((0..count("/worlds")).map(|place| format!("/worlds/{place}")));
        worlds
            .flat_map(|world| (0..count(&format!("{world}/levels"))).map(move |place| (world.clone(), place)))
            .collect()
    }

    fn old_level(&mut self, (world, place): &(String, usize)) -> Result<&mut Value> {
        self.root
            .pointer_mut(&format!("{world}/levels/{place}"))
            .filter(|level| level.is_object())
            .context("a level is damaged")
    }

    fn reread_definitions(&mut self) -> Result<()> {
        self.defs = Definitions::deserialize(&self.root["defs"])?;
        Ok(())
    }

    fn world(&self) -> &Value {
        self.root.pointer(&self.world).unwrap_or(&self.root)
    }

    /// What a level's width and height must be multiples of, in pixels.
    pub fn size_steps(&self) -> [u32; 2] {
        let world = self.world();
        let step = |key: &str| world[key].as_u64().and_then(|step| step.try_into().ok()).filter(|&step| step > 0);
        ["worldGridWidth", "worldGridHeight"]
            .map(|key| step(key).filter(|_| world["worldLayout"] == "GridVania").unwrap_or(1))
    }

    /// Gives its warnings.
    pub fn write(mut self, levels: Vec<PaintedLevel>, out: &mut impl Write) -> Result<BTreeSet<String>> {
        self.define_what_is_missing(&levels)?;
        self.warnings
            .extend(skin::warnings_of_stand_ins(levels.iter().flat_map(|level| &level.stand_ins), "IntGrid value"));
        let mut names: HashSet<_> =
            self.style.project.levels.iter().map(|level| level.identifier.to_ascii_lowercase()).collect();
        let mut corner = self.first_corner();
        let mut added = Vec::new();
        for level in levels {
            let stem = self.ids.identifier(&level.name);
            let mut candidates = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
            let name = candidates.find(|name| names.insert(name.to_ascii_lowercase())).unwrap_or_default();
            let width = i64::from(level.map.width) * i64::from(self.style.values.side);
            added.push(self.new_level(level, name, corner)?);
            corner = corner.map(|[x, y]| [self.next_column(x + width), y]);
        }
        self.root["nextUid"] = self.ids.next_uid.into();
        write_with_levels(self.root, &self.world, &added, out)?;
        Ok(self.warnings)
    }

    /// To the right of all the others. `None` if LDtk lays the levels out in a line.
    fn first_corner(&self) -> Option<[i64; 2]> {
        let number = |value: &Value| value.as_i64().unwrap_or(0).clamp(i32::MIN.into(), i32::MAX.into());
        let levels = self.world()["levels"].as_array().into_iter().flatten();
        let right = levels.map(|level| number(&level["worldX"]) + number(&level["pxWid"])).max();
        let is_linear = self.world()["worldLayout"].as_str().is_some_and(|layout| layout.starts_with("Linear"));
        (!is_linear).then(|| [right.map_or(0, |right| self.next_column(right)), 0])
    }

    fn next_column(&self, right: i64) -> i64 {
        let step = i64::from(self.size_steps()[0]);
        (right + i64::from(GAP) * i64::from(self.style.values.side) + step - 1).div_euclid(step) * step
    }

    fn new_level(&mut self, mut level: PaintedLevel, name: String, corner: Option<[i64; 2]>) -> Result<NewLevel> {
        let (values, map) = (&self.style.values, &level.map);
        let frame = Frame {
            uid: self.ids.uid(),
            pixels: [map.width, map.height].map(|tiles| u64::from(tiles) * u64::from(values.side)),
        };
        let mut layer_instances = Vec::new();
        for def in &self.defs.layers {
            check_size(frame, def)?;
            let model = self.style.model().and_then(|level| level.layer(def.uid));
            let mut layer = LayerInstance::empty(def, &self.defs, frame, model, &mut self.ids);
            if values.has_layer(def.uid) || (def.is_ours() && def.grid_size == values.side) {
                let value_of =
                    |kind| if def.is_ours() { layers::our_value_for(kind, def) } else { values.of_kind(def.uid, kind) };
                let of_kinds: Vec<_> = map.kinds.iter().map(value_of).collect();
                layer.int_grid_csv = map.tiles.iter().map(|&kind| of_kinds[kind as usize]).collect();
            }
            layer.auto_layer_tiles = level.auto_tiles.remove(&def.uid).unwrap_or_default();
            layer_instances.push(layer);
        }
        let mut writer = EntityWriter { defs: &self.defs, side: values.side, corner, warnings: &mut self.warnings };
        for object in &level.objects {
            let def = entities::definition_for(&object.kind, &values.entities, &self.defs)
                .context("an entity is not defined")?;
            let layer = entities::layer_for(def, &self.defs).context("no layer can hold an entity")?;
            let place = self.defs.layers.iter().position(|other| other.uid == layer.uid).unwrap_or(0);
            layer_instances[place].entity_instances.push(writer.instance(object, def, layer, self.ids.iid()));
        }
        self.warnings.extend(level.warnings);

        let fields =
            self.level_fields.clone().unwrap_or_else(|| self.defs.level_fields.iter().map(fields::unset).collect());
        let ([x, y], colour) = (corner.unwrap_or([-1, -1]), &self.root["defaultLevelBgColor"]);
        let head = json!({
            "identifier": name, "useAutoIdentifier": false, "iid": self.ids.iid(), "uid": frame.uid, "worldX": x, "worldY": y,
            "worldDepth": 0, "pxWid": frame.pixels[0], "pxHei": frame.pixels[1], "__bgColor": colour, "__smartColor": colour,
            "bgColor": null, "bgRelPath": null, "bgPos": null, "__bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5,
            "externalRelPath": null, "fieldInstances": fields, "__neighbours": [],
        });
        Ok(NewLevel { head, layer_instances })
    }
}

/// A damaged size, or a tiny grid, could ask for any amount of memory.
fn check_size(level: Frame, layer: &LayerDef) -> Result<()> {
    let [columns, rows] = level.pixels.map(|pixels| pixels.div_ceil(layer.grid_size.into()));
    let fits = layer.kind != LayerType::IntGrid || columns.saturating_mul(rows) <= MOST_TILES;
    ensure!(fits, "the layer {:?} would be {columns}x{rows}, which is over the limit of 2^24 tiles", layer.identifier);
    Ok(())
}

fn list_in<'v>(owner: &'v mut Value, key: &str) -> Result<&'v mut Vec<Value>> {
    owner.get_mut(key).and_then(Value::as_array_mut).with_context(|| format!("it lacks a list of {key}"))
}

/// The new levels are too large to put in the tree, so a marker holds their place until it is text.
fn write_with_levels(mut root: Value, world: &str, added: &[NewLevel], out: &mut impl Write) -> Result<()> {
    const MARKER: &str = "\u{0}new levels";
    list_in(root.pointer_mut(world).context("its world is damaged")?, "levels")?.push(MARKER.into());
    let text = root.to_string();
    let (before, after) = text.split_once(&Value::from(MARKER).to_string()).context("its levels are damaged")?;
    out.write_all(before.as_bytes())?;
    for (place, level) in added.iter().enumerate() {
        out.write_all(if place == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, level)?;
    }
    Ok(writeln!(out, "{after}")?)
}
