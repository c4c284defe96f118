//! The crate's source, parsed. Types are found by name, so they may live in any file.

use std::fs;
use std::path::{Path, PathBuf};
use syn::{Attribute, Ident, Item, ItemEnum, ItemStruct, ItemType, Macro, Visibility};
use walkdir::WalkDir;

const FFI: &str = "src/ffi";

pub struct Source {
    files: Vec<(PathBuf, syn::File)>,
}

impl Source {
    pub fn read() -> Self {
        let paths = WalkDir::new("src").sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
        let files = paths.filter(|path| path.extension() == Some("rs".as_ref())).map(|path| {
            let parsed = syn::parse_file(&fs::read_to_string(&path).unwrap());
            let mut file = parsed.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            file.items = file.items.into_iter().map(super::options::expand).collect();
            (path, file)
        });
        Self { files: files.collect() }
    }

    /// The items of some files and folders of `src/ffi`, in that order, each once.
    pub fn ffi_items(&self, places: &[&str]) -> Vec<&Item> {
        let rank = |path: &Path| places.iter().position(|place| path.starts_with(Path::new(FFI).join(place)));
        let mut files: Vec<_> = self.files.iter().filter(|(path, _)| rank(path).is_some()).collect();
        files.sort_by_key(|(path, _)| rank(path));
        files.into_iter().flat_map(|(_, file)| &file.items).collect()
    }

    /// A type alias in `src/ffi`.
    pub fn alias(&self, name: &Ident) -> Option<&ItemType> {
        let files = self.files.iter().filter(|(path, _)| path.starts_with(FFI));
        let found = files.flat_map(|(_, file)| &file.items).filter_map(|item| match item {
            Item::Type(alias) if alias.ident == *name => Some(alias),
            _ => None,
        });
        only(found, name)
    }

    /// The `#[repr(C)]` struct with this name, or else the public one, which C sees as opaque.
    pub fn structure(&self, name: &Ident) -> Option<&ItemStruct> {
        let named = self.items().filter_map(|item| match item {
            Item::Struct(item) if item.ident == *name && is_public(&item.vis) => Some(item),
            _ => None,
        });
        let (plain, opaque): (Vec<_>, Vec<_>) = named.partition(|item| is_repr_c(&item.attrs));
        only(plain, name).or_else(|| only(opaque, name))
    }

    /// The `#[repr(C)]` enum with this name.
    pub fn choice(&self, name: &Ident) -> Option<&ItemEnum> {
        let found = self.items().filter_map(|item| match item {
            Item::Enum(item) if item.ident == *name && is_repr_c(&item.attrs) => Some(item),
            _ => None,
        });
        only(found, name)
    }

    /// The one call of the macro `errors!`.
    pub fn error_table(&self) -> &Macro {
        let table = self.items().find_map(|item| match item {
            Item::Macro(item) if item.mac.path.is_ident("errors") => Some(&item.mac),
            _ => None,
        });
        table.expect("src has no errors! table")
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.files.iter().flat_map(|(_, file)| &file.items)
    }
}

fn only<T>(found: impl IntoIterator<Item = T>, name: &Ident) -> Option<T> {
    let mut found = found.into_iter();
    let first = found.next();
    assert!(found.next().is_none(), "the C API uses {name}, and two types have that name");
    first
}

pub fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub fn is_repr_c(attributes: &[Attribute]) -> bool {
    attributes.contains(&syn::parse_quote!(#[repr(C)]))
}
