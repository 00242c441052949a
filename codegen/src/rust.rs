//! The Rust types. typify writes the structs and enums. Unions are written here, around those structs,
//! because typify either loses the tag or leaves the members without types of their own.

use std::collections::BTreeSet;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use schemars::schema::Schema;
use serde_json::Value;
use syn::{Attribute, Item};
use typify::{TypeSpace, TypeSpaceSettings};

use crate::contract::{Contract, properties, tag_field, tags, union_members};

/// Definitions that stand for an existing type. The `Raw` ones keep a payload's bytes.
const REPLACED: [(&str, &str); 5] = [
    ("RawValue", "super::RawValue"),
    ("RawObject", "super::RawObject"),
    ("RawId", "super::RawId"),
    ("JsonValue", "::serde_json::Value"),
    ("JsonObject", "super::JsonObject"),
];

pub fn generate(contract: &Contract) -> Result<String> {
    let mut settings = TypeSpaceSettings::default();
    settings.with_derive("PartialEq".into()).with_map_type("::std::collections::BTreeMap");
    for (name, replacement) in REPLACED {
        settings.with_replacement(name, replacement, std::iter::empty());
    }
    let mut plain = Vec::new();
    let mut written = TokenStream::new();
    for (name, definition) in &contract.definitions {
        if let Some(members) = union_members(definition) {
            written.extend(union(name, definition, &members, contract));
            // So that a struct can have a field of this type.
            settings.with_replacement(name, name, std::iter::empty());
            plain.push((name, Schema::Bool(true)));
        } else if !is_bare_message(definition) {
            plain.push((name, serde_json::from_value::<Schema>(for_typify(definition))?));
        }
    }
    let mut types = TypeSpace::new(&settings);
    types.add_ref_types(plain)?;
    let types = types.to_stream();
    let sources = sources(contract);

    let mut file: syn::File = syn::parse2(quote!(#types #written #sources))?;
    for item in &mut file.items {
        match item {
            Item::Struct(item) => drop_schema_listing(&mut item.attrs),
            Item::Enum(item) => drop_schema_listing(&mut item.attrs),
            _ => {}
        }
    }
    Ok(format!("// Generated from schema/ by `cargo run -p codegen`. Do not edit.\n\n{}", prettyplease::unparse(&file)))
}

fn for_typify(definition: &Value) -> Value {
    let mut schema = definition.clone();
    if !tags(definition).is_empty() {
        // The union holds the tag.
        let field = tag_field(definition);
        schema["properties"].as_object_mut().map(|properties| properties.shift_remove(field));
        schema["required"].as_array_mut().into_iter().for_each(|names| names.retain(|name| name != field));
    }
    // An open enum is published as `anyOf`, which typify compiles to a type that cannot parse a string.
    if let Some(choices) = schema.as_object_mut().and_then(|schema| schema.shift_remove("anyOf")) {
        schema["oneOf"] = choices;
    }
    schema
}

/// A message with no field but its tag becomes a unit variant.
fn is_bare_message(definition: &Value) -> bool {
    !tags(definition).is_empty() && properties(definition).count() == 1
}

fn union(name: &str, definition: &Value, members: &[&str], contract: &Contract) -> TokenStream {
    let variants = members.iter().map(|member| {
        let definition = &contract.definitions[*member];
        let tags = tags(definition);
        let (tag, aliases) = tags.split_first().unwrap_or_else(|| panic!("{member} needs a constant `type`"));
        let member = format_ident!("{member}");
        let fields = (!is_bare_message(definition)).then(|| quote!((#member)));
        quote!(#[serde(rename = #tag #(, alias = #aliases)*)] #member #fields)
    });
    let description = definition["description"].as_str();
    let field = tag_field(&contract.definitions[members[0]]);
    let name = format_ident!("{name}");
    quote! {
        #[doc = #description]
        #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
        #[serde(tag = #field)]
        pub enum #name { #(#variants),* }
    }
}

/// Ties each type to its schema, for validation at run time.
fn sources(contract: &Contract) -> TokenStream {
    let mut seen: BTreeSet<&str> = REPLACED.iter().map(|(name, _)| *name).collect();
    let (mut tokens, mut named, mut types) = (TokenStream::new(), Vec::new(), Vec::new());
    for file in &contract.files {
        let constant = format_ident!("{}", file.name.trim_end_matches(".json").replace('.', "_").to_uppercase());
        let path = format!("../../../schema/{}", file.name);
        tokens.extend(quote!(pub static #constant: super::SchemaFile = super::SchemaFile::new(include_str!(#path));));
        let name = &file.name;
        named.push(quote!((#name, &#constant)));
        for (name, definition) in file.definitions() {
            if seen.insert(name) && !is_bare_message(definition) {
                let ident = format_ident!("{name}");
                tokens.extend(quote! {
                    impl super::Definition for #ident {
                        const SOURCE: (&'static super::SchemaFile, &'static str) = (&#constant, #name);
                    }
                });
                types.push(ident);
            }
        }
    }
    quote! {
        #tokens
        pub static SCHEMA_FILES: &[(&str, &super::SchemaFile)] = &[#(#named),*];
        /// Calls a macro with the name of every type, so that a test need not list them.
        #[macro_export]
        macro_rules! with_contract_types { ($then:ident) => { $then!(#(#types),*) }; }
    }
}

/// typify repeats each schema in its type's doc comment, which only lengthens the file.
fn drop_schema_listing(attributes: &mut Vec<Attribute>) {
    let mut in_listing = false;
    attributes.retain(|attribute| {
        in_listing |= quote!(#attribute).to_string().contains("<details>");
        !(in_listing && attribute.path().is_ident("doc"))
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::contract::SchemaFile;

    #[test]
    fn a_union_keeps_its_tags_and_a_payload_stays_raw() {
        let message = |tag: Value, extra: Value| {
            let mut properties = json!({"type": tag});
            properties.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
            json!({"description": "A message.", "type": "object", "required": ["type"], "properties": properties})
        };
        let schema = json!({"$defs": {
            "Message": {"description": "Any message.", "oneOf": [{"$ref": "#/$defs/Ping"}, {"$ref": "#/$defs/Data"}]},
            "Ping": message(json!({"description": "The tag.", "const": "ping"}), json!({})),
            "Data": message(
                json!({"description": "The tag.", "enum": ["data", "old-data"]}),
                json!({"payload": {"description": "The payload.", "$ref": "#/$defs/RawValue"}}),
            ),
            "RawValue": {"description": "Anything."},
        }});
        let contract = Contract::new(vec![SchemaFile { name: "sample.schema.json".into(), schema }]).unwrap();
        insta::assert_snapshot!(generate(&contract).unwrap());
    }
}
