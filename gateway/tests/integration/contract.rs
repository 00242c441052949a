//! `schema/examples` through serde, an ordinary validator, and the gateway's own reading.
//! `tests/contract.test.mjs` runs the same examples through the browser's validators.

use std::collections::HashMap;
use std::path::Path;

use craft_gateway::contract::{self, *};
use serde_json::{Value, json};

/// Whether serde takes the value, and whether the gateway does where input enters.
fn verdicts<T: Definition>(value: &Value, is_union: bool) -> (bool, bool) {
    let by_serde = contract::parse::<T>(&value.to_string().into()).is_ok();
    let at_the_edge = if is_union { matches!(read_message::<T>(value), Ok(Some(_))) } else { read::<T>(value).is_ok() };
    (by_serde, at_the_edge)
}

macro_rules! by_name {
    ($($definition:ident),*) => {
        HashMap::from([$((stringify!($definition), verdicts::<$definition> as fn(&Value, bool) -> (bool, bool))),*])
    };
}

#[test]
fn serde_and_jsonschema_agree_with_every_example() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../schema");
    let load = |path: &Path| serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap();
    let checks = craft_gateway::with_contract_types!(by_name);
    let mut counts = [0, 0];
    for entry in std::fs::read_dir(folder.join("examples")).unwrap() {
        let path = entry.unwrap().path();
        let schema = load(&folder.join(path.with_extension("schema.json").file_name().unwrap()));
        jsonschema::meta::validate(&schema).unwrap();
        for example in load(&path).as_array().unwrap() {
            let (name, value, valid) =
                (example["definition"].as_str().unwrap(), &example["value"], example["valid"] == true);
            let alone =
                json!({"$schema": schema["$schema"], "$ref": format!("#/$defs/{name}"), "$defs": schema["$defs"]});
            assert_eq!(jsonschema::is_valid(&alone, value), valid, "jsonschema: {example}");
            let verdicts = checks[name](value, schema["$defs"][name]["oneOf"].is_array());
            assert_eq!(verdicts, (valid, valid), "serde, and the gateway's edge: {example}");
            counts[usize::from(valid)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_refusal_names_the_field_but_not_its_value() {
    let secret = ["https://relay.example.com/secret-key/mcp"];
    let session =
        json!({"type": "craft-hub:session", "app": "a", "title": "A", "state": "on", "mcp": secret, "expires": 1});
    assert_eq!(read_message::<PageToPanel>(&session).unwrap_err(), r#"`mcp` is not of types "null", "string""#);
    assert_eq!(read_message::<PageToPanel>(&json!({"type": "from-the-future"})), Ok(None));
}
