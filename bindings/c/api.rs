//! One header's part of the crate, restated in C's conventions.

use super::headers::{CLASSIC_NAMES, Header, IN_PREAMBLES};
use super::source::{Source, is_public, is_repr_c};
use heck::ToSnakeCase;
use quote::quote;
use std::collections::HashMap;
use syn::visit::Visit;
use syn::visit_mut::{self, VisitMut};
use syn::{Fields, Ident, Item, ItemEnum, ItemFn, ItemStruct, Type, parse_quote};

#[derive(Default)]
pub struct Api {
    pub functions: Vec<ItemFn>,
    pub structs: Vec<ItemStruct>,
    pub choices: Vec<ItemEnum>,
}

impl Api {
    /// `declared` maps each Rust type that a header has declared to how C writes it. This header's are added.
    pub fn of(header: &Header, source: &Source, declared: &mut HashMap<String, String>) -> Self {
        let mut collector = Collector { source, declared, api: Self::default() };
        for item in source.ffi_items(header.sources) {
            // Exports take choices as `unsigned`, so a choice goes with the first header to import or define it.
            collector.visit_item(item);
            if let Item::Fn(function) = item
                && function.sig.abi.is_some()
                && is_public(&function.vis)
            {
                collector.add_function(function.clone());
            }
        }
        collector.api.choices.sort_by_key(|choice| choice.ident.clone());
        collector.api
    }

    /// The input for cbindgen.
    pub fn to_rust(&self) -> String {
        let Self { functions, structs, .. } = self;
        quote!(#(#structs)* #(#functions)*).to_string()
    }
}

pub fn declared_by_preambles() -> HashMap<String, String> {
    IN_PREAMBLES.iter().map(|&(rust, c)| (rust.into(), c.into())).collect()
}

/// The tag of a struct or an enum.
pub fn c_name(rust: &Ident) -> String {
    match CLASSIC_NAMES.iter().find(|(name, _)| rust == name) {
        Some((_, classic)) => classic.to_string(),
        None => {
            let name = rust.to_string().to_snake_case();
            format!("drunkard_{}", name.strip_prefix("raw_").unwrap_or(&name))
        }
    }
}

/// Follows exports to the types that they need.
struct Collector<'a> {
    source: &'a Source,
    declared: &'a mut HashMap<String, String>,
    api: Api,
}

impl Collector<'_> {
    fn add_function(&mut self, mut function: ItemFn) {
        self.visit_signature_mut(&mut function.sig);
        function.block.stmts.clear();
        self.api.functions.push(function);
    }

    fn add_struct(&mut self, mut item: ItemStruct) {
        self.declared.insert(item.ident.to_string(), format!("struct {}", c_name(&item.ident)));
        if !is_repr_c(&item.attrs) {
            item.fields = Fields::Named(parse_quote!({}));
        } else if let Fields::Named(fields) = &mut item.fields
            && item.ident.to_string().ends_with("Options")
        {
            // src/ffi/options.rs reads and writes it.
            let size = parse_quote! {
                /// Set by the _init function.
                pub size: u64
            };
            fields.named.insert(0, size);
        }
        self.visit_fields_mut(&mut item.fields);
        self.api.structs.push(item);
    }

    fn add_choice(&mut self, name: &Ident) {
        if let Some(choice) = self.source.choice(name)
            && !self.is_declared(name)
        {
            self.declared.insert(name.to_string(), "unsigned".into());
            self.api.choices.push(choice.clone());
        }
    }

    fn is_declared(&self, name: &Ident) -> bool {
        self.declared.contains_key(&name.to_string())
    }
}

impl Visit<'_> for Collector<'_> {
    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.add_choice(&import.ident);
    }

    fn visit_item_enum(&mut self, item: &ItemEnum) {
        self.add_choice(&item.ident);
    }
}

impl VisitMut for Collector<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        visit_mut::visit_type_mut(self, ty);
        let Type::Path(path) = ty else { return };
        let name = path.path.segments.last().unwrap().ident.clone();

        if name == "u32" {
            // cbindgen passes on a name that it does not know. It would write `c_uint` as `unsigned int`.
            *ty = parse_quote!(unsigned);
        } else if name == "i32" {
            *ty = parse_quote!(c_int);
        } else if name == "PatternFunc" {
            // The original's typedef is of the function, not of a pointer to it.
            *ty = parse_quote!(*mut PatternFunc);
        } else if self.is_declared(&name) {
            // `declared` has its C name.
        } else if let Some(alias) = self.source.alias(&name) {
            *ty = (*alias.ty).clone();
            self.visit_type_mut(ty);
        } else if self.source.choice(&name).is_some() {
            self.add_choice(&name);
        } else if let Some(item) = self.source.structure(&name) {
            self.add_struct(item.clone());
        }
    }
}
