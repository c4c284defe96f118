//! Turns a struct of `options!` into a plain one, with each field's limits and default added to its comment.

use super::api::c_name;
use heck::ToShoutySnakeCase;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Expr, Field, File, Item, MetaNameValue, Token, parse_quote};

/// Any other item comes back as it is.
pub fn expand(item: Item) -> Item {
    let Item::Macro(call) = &item else { return item };
    if !call.mac.path.is_ident("options") {
        return item;
    }
    let body: File = call.mac.parse_body().expect("options! holds a struct");
    let Some(Item::Struct(mut options)) = body.items.into_iter().next() else {
        panic!("options! starts with a struct")
    };
    options.fields.iter_mut().for_each(describe);
    Item::Struct(options)
}

fn describe(field: &mut Field) {
    let declaration = field.attrs.pop().expect("each field of options! ends with #[option(..)]");
    let parts = declaration.parse_args_with(Punctuated::<MetaNameValue, Token![,]>::parse_terminated).unwrap();
    let part = |name: &str| parts.iter().find(|part| part.path.is_ident(name)).map(|part| in_c(&part.value));
    let limits = match (part("from"), part("to")) {
        (Some(from), Some(to)) => format!(" From {from} to {to}."),
        (Some(from), None) => format!(" At least {from}."),
        _ => String::new(),
    };
    let sentence = format!("{limits} Default {}.", part("default").unwrap());
    field.attrs.push(parse_quote!(#[doc = #sentence]));
}

fn in_c(value: &Expr) -> String {
    match value {
        Expr::Path(path) if path.path.segments.len() == 2 => {
            let [choice, variant] = [0, 1].map(|place| &path.path.segments[place].ident);
            format!("{}_{}", c_name(choice).to_uppercase(), variant.to_string().to_shouty_snake_case())
        }
        Expr::Call(call) if call.args.is_empty() => "all zeros".into(),
        Expr::Call(call) => format!("({})", call.args.iter().map(in_c).collect::<Vec<_>>().join(", ")),
        _ => value.to_token_stream().to_string().replace(' ', ""),
    }
}
