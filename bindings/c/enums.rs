//! Writes the enums. cbindgen cannot: it does not see the statuses, which a macro makes, and it puts a comma after
//! the last constant, which C89 and C++98 forbid.

use super::api::c_name;
use super::source::Source;
use heck::ToShoutySnakeCase;
use syn::parse::ParseStream;
use syn::{Attribute, Expr, ExprLit, Ident, ItemEnum, Lit, LitInt, LitStr, Meta, MetaNameValue};

/// `enum drunkard_status`, from the rows of `errors!`.
pub fn statuses(source: &Source) -> String {
    let rows = |table: ParseStream| {
        let mut constants = vec!["  DRUNKARD_OK = 0".to_owned()];
        while !table.is_empty() {
            let code: LitInt = table.parse()?;
            let name = constant_name(&table.parse()?);
            let message = table.parse::<LitStr>()?.value();
            constants.push(format!("  /** {message} */\n  DRUNKARD_ERROR_{name} = {}", code.base10_digits()));
        }
        Ok(constants)
    };
    let constants = source.error_table().parse_body_with(rows).expect("a row of errors! is: code Name \"message\"");
    c_enum("drunkard_status", &constants)
}

/// The constants for one of a field's or an argument's choices.
pub fn choice(item: &ItemEnum) -> String {
    let tag = c_name(&item.ident);
    let prefix = tag.to_uppercase();
    let constants = item.variants.iter().map(|variant| {
        let name = format!("{prefix}_{}", constant_name(&variant.ident));
        let Some((_, Expr::Lit(ExprLit { lit: Lit::Int(value), .. }))) = &variant.discriminant else {
            panic!("{name} needs an explicit number, since C programs keep it");
        };
        format!("{}  {name} = {}", comment(&variant.attrs, "  "), value.base10_digits())
    });
    comment(&item.attrs, "") + &c_enum(&tag, &constants.collect::<Vec<_>>())
}

fn constant_name(variant: &Ident) -> String {
    variant.to_string().to_shouty_snake_case()
}

fn c_enum(tag: &str, constants: &[String]) -> String {
    format!("enum {tag} {{\n{}\n}};", constants.join(",\n"))
}

/// A doc comment, laid out as cbindgen does.
fn comment(attributes: &[Attribute], indent: &str) -> String {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines = docs.filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(MetaNameValue { value: Expr::Lit(ExprLit { lit: Lit::Str(line), .. }), .. }) => {
            Some(format!("{indent} *{}\n", line.value()))
        }
        _ => None,
    });
    format!("{indent}/**\n{}{indent} */\n", lines.collect::<String>())
}
