//! Which fields are relations, and which of those are the same relation seen twice.

use indexmap::IndexMap;

use crate::contract::{DiagramRelation, FuuzField, FuuzModel, FuuzReference};

const SCALARS: [&str; 19] = [
    "ID",
    "String",
    "Boolean",
    "Int",
    "Float",
    "DateTime",
    "Date",
    "Time",
    "JSON",
    "JSONObject",
    "BigInt",
    "Decimal",
    "Long",
    "Upload",
    "Byte",
    "UUID",
    "Email",
    "URL",
    "Duration",
];
/// Nearly every model has these, so they would tie everything to a few system models.
const BOOKKEEPING: [&str; 3] = ["_", "createdBy", "updatedBy"];

/// The model that a field refers to.
pub fn target(field: &FuuzField) -> Option<&str> {
    Some(field.type_.trim_matches(['[', ']', '!', ' '])).filter(|base| !base.is_empty() && !SCALARS.contains(base))
}

#[derive(Clone, Copy)]
struct Link<'a> {
    from: &'a str,
    to: &'a str,
    field: &'a str,
    is_many: bool,
}

pub fn between(models: &[FuuzModel], references: &[FuuzReference]) -> Vec<DiagramRelation> {
    let of_fields = models.iter().flat_map(|model| {
        model.fields.iter().filter_map(|field| {
            Some(Link { from: &model.name, to: target(field)?, field: &field.name, is_many: field.type_.contains('[') })
        })
    });
    let of_references = references.iter().map(|reference| Link {
        from: &reference.from_model_name,
        to: &reference.to_model_name,
        field: reference.from_model_field_name.as_deref().unwrap_or_default(),
        is_many: reference.from_model_relation_type.as_ref().is_some_and(|type_| type_.contains('[')),
    });
    let mut by_pair: IndexMap<(&str, &str), Vec<Link>> = IndexMap::new();
    for link in of_fields.chain(of_references) {
        if link.from == link.to || BOOKKEEPING.iter().any(|prefix| link.field.starts_with(prefix)) {
            continue;
        }
        let links = by_pair.entry((link.from, link.to)).or_default();
        if links.iter().all(|other| without_id(other.field) != without_id(link.field)) {
            links.push(link);
        }
    }
    let mut relations = Vec::new();
    for (&(from, to), links) in &by_pair {
        match (links.as_slice(), by_pair.get(&(to, from)).map(Vec::as_slice)) {
            // One relation, told from the side that holds the key.
            ([link], Some([back])) if (link.is_many, from) > (back.is_many, to) => {}
            ([link], Some([back])) => relations.push(relation(link, back.is_many)),
            _ => relations.extend(links.iter().map(|link| relation(link, !link.is_many))),
        }
    }
    relations
}

fn without_id(field: &str) -> &str {
    field.strip_suffix("Id").filter(|stem| !stem.is_empty()).unwrap_or(field)
}

fn relation(link: &Link, is_from_many: bool) -> DiagramRelation {
    DiagramRelation {
        from: link.from.into(),
        to: link.to.into(),
        label: Some(without_id(link.field).into()),
        from_many: is_from_many.then_some(true),
        to_many: link.is_many.then_some(true),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    /// Fields and references are written `Model.field:Type`, and `*` marks the many end of a relation.
    fn check(fields: &[&str], references: &[&str], expected: &[&str]) {
        let parts =
            |text: &&str| <[String; 3]>::try_from(Vec::from_iter(text.split(['.', ':']).map(String::from))).unwrap();
        let model =
            |[name, field, type_]: [String; 3]| json!({"name": name, "fields": [{"name": field, "type": type_}]});
        let reference = |[from, field, type_]: [String; 3]| {
            let to = type_.trim_matches(['[', ']', '!']);
            json!({"fromModelName": from, "fromModelFieldName": field, "fromModelRelationType": type_, "toModelName": to})
        };
        let models: Vec<_> = from_value(fields.iter().map(parts).map(model).collect()).unwrap();
        let references: Vec<_> = from_value(references.iter().map(parts).map(reference).collect()).unwrap();
        let star = |is_many: Option<bool>| if is_many.is_some() { "*" } else { "" };
        let told = between(&models, &references).into_iter().map(|each| {
            format!("{}{} {} {}{}", each.from, star(each.from_many), each.label.unwrap(), each.to, star(each.to_many))
        });
        assert_eq!(told.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn scalars_bookkeeping_and_self_references_are_no_relations() {
        let fields = ["A.tags:[String!]!", "A.span:Duration", "A.parent:A", "A._meta:M", "A.createdByUser:User!"];
        check(&fields, &["A.updatedByUserId:User"], &[]);
    }

    #[test]
    fn a_key_and_its_field_are_one_relation() {
        check(&["Line.areaId:ID!", "Line.area:Area!"], &["Line.areaId:Area!"], &["Line* area Area"]);
        check(&[], &["Line.areaId:Area!", "Line.paid:Area"], &["Line* area Area", "Line* paid Area"]);
    }

    #[test]
    fn only_a_lone_pair_is_merged() {
        check(&["Area.lines:[Line!]!", "Line.area:Area"], &[], &["Line* area Area"]);
        check(&["Lot.bins:[Bin]", "Bin.lots:[Lot]"], &[], &["Bin* lots Lot*"]);
        check(&["Cell.robot:Robot", "Robot.cell:Cell"], &[], &["Cell robot Robot"]);
        let fields = ["Move.source:Bin", "Move.target:Bin", "Bin.moves:[Move]"];
        check(&fields, &[], &["Move* source Bin", "Move* target Bin", "Bin moves Move*"]);
    }
}
