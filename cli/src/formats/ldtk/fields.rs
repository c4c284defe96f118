//! The fields of entities and levels.

use crate::reading::ldtk::model::{Definitions, FieldDef, Uid};
use serde_json::{Value, json};

/// A definition that can hold all these values.
pub fn definition(identifier: &str, uid: Uid, values: &[&Value]) -> Value {
    let all = |test: fn(&Value) -> bool| values.iter().all(|value| test(value));
    let is_array = all(Value::is_array);
    let kind = if all(Value::is_boolean) {
        "Bool"
    } else if all(is_int) {
        "Int"
    } else if all(|value| is_int(value) || value.is_f64()) {
        "Float"
    } else {
        "String"
    };
    json!({
        "identifier": identifier, "uid": uid, "doc": null,
        "__type": if is_array { format!("Array<{kind}>") } else { kind.into() }, "type": format!("F_{kind}"),
        "isArray": is_array, "canBeNull": kind != "Bool", "arrayMinLength": null, "arrayMaxLength": null,
        "defaultOverride": null, "min": null, "max": null, "regex": null, "acceptFileTypes": null,
        "editorDisplayMode": "Hidden", "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorDisplayColor": null,
        "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false, "editorShowInWorld": true,
        "editorCutLongValues": true, "editorTextPrefix": null, "editorTextSuffix": null, "textLanguageMode": null,
        "useForSmartColor": false, "exportToToc": false, "searchable": false, "symmetricalRef": false,
        "autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "OnlySame", "allowedRefsEntityUid": null,
        "allowedRefTags": [], "tilesetUid": null,
    })
}

/// LDtk's integers have 32 bits.
fn is_int(value: &Value) -> bool {
    value.as_i64().is_some_and(|whole| i32::try_from(whole).is_ok())
}

/// `None` if the field cannot hold that value.
pub fn holding(def: &FieldDef, value: &Value, defs: &Definitions) -> Option<Value> {
    let given = value.as_array().filter(|_| def.is_array).map_or(std::slice::from_ref(value), Vec::as_slice);
    let typed = given.iter().map(|item| typed(def, item, defs)).collect::<Option<Vec<_>>>()?;
    let for_editor = typed.iter().map(|(tag, item)| json!({ "id": tag, "params": [item] })).collect();
    let mut items = typed.into_iter().map(|(_, item)| item);
    Some(instance(def, if def.is_array { items.collect() } else { items.next()? }, for_editor))
}

/// The value as the field would hold it, with the editor's tag for its type.
fn typed(def: &FieldDef, value: &Value, defs: &Definitions) -> Option<(&'static str, Value)> {
    let text = || value.as_str().map_or_else(|| value.to_string(), String::from);
    match def.kind.trim_start_matches("Array<").trim_end_matches('>') {
        "Int" => is_int(value).then(|| ("V_Int", value.clone())),
        "Float" => value.is_number().then(|| ("V_Float", value.clone())),
        "Bool" => value.is_boolean().then(|| ("V_Bool", value.clone())),
        "String" | "Multilines" => Some(("V_String", text().into())),
        other => {
            let (_, name) = other.split_once("Enum.")?;
            let listed = defs.enums.iter().chain(&defs.external_enums).find(|listed| listed.identifier == name)?;
            let found = listed.values.iter().find(|listed| listed.id.eq_ignore_ascii_case(&text()))?;
            Some(("V_String", found.id.clone().into()))
        }
    }
}

/// As it is in a new entity or level.
pub fn unset(def: &FieldDef) -> Value {
    let chosen = &def.default_override["params"][0];
    let value = match &*def.kind {
        _ if def.is_array => json!([]),
        "Color" => format!("#{:06X}", chosen.as_u64().unwrap_or(0)).into(),
        "Point" | "Tile" | "EntityRef" => Value::Null,
        "Bool" if chosen.is_null() => false.into(),
        "Int" | "Float" if chosen.is_null() && !def.can_be_null => 0.into(),
        _ => chosen.clone(),
    };
    instance(def, value, Vec::new())
}

/// Games read `__value`, and the editor reads the other.
fn instance(def: &FieldDef, value: Value, for_editor: Vec<Value>) -> Value {
    json!({
        "__identifier": def.identifier, "__type": def.kind, "__value": value, "__tile": null, "defUid": def.uid,
        "realEditorValues": for_editor,
    })
}
