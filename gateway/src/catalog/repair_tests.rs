//! The promise of a repair: clients accept the schema, and it refuses nothing that the original accepted.

use fastrand::Rng;
use serde_json::{Value, json};

use super::repair::{input_schema, output_schema};

const NAMES: [&str; 4] = ["a", "b", "c", "a b"];

fn schema(random: &mut Rng, depth: usize, is_old_draft: bool) -> Value {
    if depth == 0 || random.u8(..8) == 0 {
        let leaves = [
            json!(true),
            json!(false),
            json!({}),
            json!({"type": "string"}),
            json!({"minimum": 1}),
            json!({"type": ["array", "null"]}),
        ];
        return random.choice(leaves).unwrap();
    }
    let mut node = json!({});
    for _ in 0..random.usize(1..4) {
        let inner = |random: &mut Rng| schema(random, depth - 1, is_old_draft);
        let name = |random: &mut Rng| random.choice(NAMES).unwrap();
        let (key, value) = match random.u8(..12) {
            0 | 1 => ("properties", json!({name(random): inner(random), name(random): inner(random)})),
            2 => ("required", json!([name(random)])),
            3 | 4 => (random.choice(["anyOf", "oneOf", "allOf"]).unwrap(), json!([inner(random), inner(random)])),
            5 | 6 => (random.choice(["not", "if", "then", "else", "items", "contains"]).unwrap(), inner(random)),
            7 => (
                random.choice(["additionalProperties", "unevaluatedProperties", "additionalItems"]).unwrap(),
                inner(random),
            ),
            8 => (if is_old_draft { "items" } else { "prefixItems" }, json!([inner(random)])),
            9 => ("type", random.choice([json!("object"), json!("array"), json!(["object", "array"])]).unwrap()),
            _ => ("$ref", json!(random.choice(["#/$defs/plain", "#/$defs/tree"]).unwrap())),
        };
        node[key] = value;
    }
    node
}

fn instance(random: &mut Rng, depth: usize) -> Value {
    match random.u8(..if depth == 0 { 4 } else { 7 }) {
        0 => Value::Null,
        1 => json!("text"),
        2 | 3 => json!(random.u8(..3)),
        4 => (0..random.usize(..3)).map(|_| instance(random, depth - 1)).collect(),
        _ => object(random, depth - 1),
    }
}

fn object(random: &mut Rng, depth: usize) -> Value {
    (0..random.usize(..3)).map(|_| (random.choice(NAMES).unwrap(), instance(random, depth))).collect()
}

#[test]
fn a_repair_suits_clients_and_refuses_nothing_that_was_accepted() {
    let mut accepted = 0;
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let is_old_draft = random.u8(..4) == 0;
        let mut original = schema(&mut random, 3, is_old_draft);
        if !original.is_object() {
            continue;
        }
        let tree = json!({"properties": {"a": {"$ref": "#/$defs/tree"}, "b": {"type": "string"}}});
        original["$defs"] = json!({"plain": {"properties": {"c": {"minimum": 1}}}, "tree": tree});
        if is_old_draft {
            original["$schema"] = json!("http://json-schema.org/draft-07/schema#");
        }
        let before = jsonschema::validator_for(&original).unwrap();
        let input = input_schema(&original);
        if let Ok(input) = &input {
            assert!(
                input["type"] == "object" && input["properties"].as_object().unwrap().values().all(Value::is_object),
                "{input}"
            );
            assert!(["oneOf", "anyOf", "allOf", "not"].iter().all(|key| input.get(key).is_none()), "{input}");
            assert!(input["properties"].get("a b").is_none() && !input.to_string().contains('$'), "{input}");
        }
        let repaired: Vec<Value> = input.iter().cloned().chain(output_schema(&original)).collect();
        let after: Vec<_> = repaired.iter().map(|schema| jsonschema::draft202012::new(schema).unwrap()).collect();
        for value in (0..40).map(|_| object(&mut random, 2)).filter(|value| before.is_valid(value)) {
            assert!(
                input.is_ok() && after.iter().all(|after| after.is_valid(&value)),
                "seed {seed}\n{value}\n{original}\n{}",
                json!(repaired)
            );
            accepted += 1;
        }
    }
    assert!(accepted > 10_000, "{accepted}");
}

#[test]
fn references_are_inlined_and_cannot_blow_up() {
    let point = json!({"type": "object", "properties": {"x": {"type": "number"}}});
    let original =
        json!({"properties": {"at": {"$ref": "#/$defs/point", "description": "Where."}}, "$defs": {"point": point}});
    assert_eq!(input_schema(&original).unwrap()["properties"]["at"]["properties"], point["properties"]);

    let level = |index: usize| json!({"anyOf": vec![json!({"$ref": format!("#/$defs/{}", index + 1)}); 10]});
    let levels: Value = (0..30).map(|index| (index.to_string(), level(index))).collect();
    let bomb = json!({"properties": {"a": {"$ref": "#/$defs/0"}}, "$defs": levels});
    assert!(input_schema(&bomb).unwrap().to_string().len() < 20_000);
}
