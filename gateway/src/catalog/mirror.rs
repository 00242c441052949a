//! `x-mcp-header`: arguments that a stateless upstream wants repeated in headers. We end each leg, so the
//! annotation is taken out of our list and honoured here.

use hyper::header::{HeaderMap, HeaderName};
use serde_json::Value;

use crate::contract::{Members, RawObject};
use crate::mcp::headers;

pub struct Mirror {
    path: Vec<String>,
    header: HeaderName,
}

pub fn find(schema: &Value) -> Result<Vec<Mirror>, String> {
    let mut mirrors = Vec::new();
    collect(schema, &mut Vec::new(), &mut mirrors)?;
    Ok(mirrors)
}

fn collect<'a>(schema: &'a Value, path: &mut Vec<&'a str>, mirrors: &mut Vec<Mirror>) -> Result<(), String> {
    if let Some(annotation) = schema.get("x-mcp-header") {
        let name = annotation.as_str().filter(|name| !name.is_empty());
        let header = name.and_then(|name| HeaderName::try_from(format!("mcp-param-{name}")).ok());
        let is_primitive = !matches!(schema["type"].as_str(), Some("number" | "object" | "array" | "null"));
        let header = header.filter(|header| is_primitive && mirrors.iter().all(|mirror| mirror.header != *header));
        let header = header.ok_or("it has an invalid x-mcp-header annotation")?;
        mirrors.push(Mirror { path: path.iter().map(|&key| key.to_owned()).collect(), header });
    }
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        path.push(key);
        collect(property, path, mirrors)?;
        path.pop();
    }
    Ok(())
}

impl super::Tool {
    pub fn mirrored_headers(&self, arguments: &RawObject) -> HeaderMap {
        let header = |mirror: &Mirror| {
            let start = arguments.clone().into_value();
            let value =
                mirror.path.iter().try_fold(start, |object, key| object.parse::<Members>().ok()?.swap_remove(key))?;
            let text = match value.parse().ok()? {
                Value::String(text) => text,
                plain @ (Value::Number(_) | Value::Bool(_)) => plain.to_string(),
                _ => return None,
            };
            Some((mirror.header.clone(), headers::encode(&text)))
        };
        self.mirrors.iter().filter_map(header).collect()
    }
}
