//! Reads and writes JSON-RPC envelopes around payloads that stay bytes.

use bytes::Bytes;
use rmcp::model::{CallToolResult, ContentBlock, ErrorData, Implementation};
use serde::Serialize;

use super::Revision;
use crate::contract::{self, Definition, Envelope, Members, RawId, RawObject, RawValue, RpcError};
use crate::net::Parts;

/// What a request came to: its `result` or its `error`.
pub type Answer = Result<RawObject, RawObject>;

/// The keys of a request's `_meta` that describe one leg, and so are never passed on.
pub const LEG_KEYS: [&str; 5] = [
    "io.modelcontextprotocol/protocolVersion",
    "io.modelcontextprotocol/clientCapabilities",
    "io.modelcontextprotocol/clientInfo",
    "io.modelcontextprotocol/logLevel",
    "progressToken",
];

/// Reads one message. The error is the one to answer with.
pub fn read(json: &Bytes) -> Result<Envelope, ErrorData> {
    let invalid = |cause: &str| ErrorData::invalid_request(format!("Not a JSON-RPC 2.0 message: {cause}."), None);
    match contract::parse::<Envelope>(json) {
        // serde would also take an array of the fields' values.
        Ok(_) if !json.trim_ascii_start().starts_with(b"{") => Err(invalid("it is not an object")),
        Ok(envelope) if envelope.method.is_some() || envelope.result.is_some() || envelope.error.is_some() => {
            Ok(envelope)
        }
        Ok(_) => Err(invalid("it has no method, result or error")),
        Err(error) if error.is_data() => Err(invalid(&explain::<Envelope>(json, &error))),
        Err(error) => Err(ErrorData::parse_error(format!("Malformed JSON: {error}."), None)),
    }
}

/// The id of a message that could not be read, so that its sender or its caller can be told.
pub fn salvage_id(json: &Bytes) -> Option<RawId> {
    contract::parse::<Members>(json).ok()?.get("id")?.parse().ok()
}

/// serde's errors name no field, so a refusal is explained from the schema, unless that would be slow.
pub fn explain<T: Definition>(json: &Bytes, error: &serde_json::Error) -> String {
    let value = (json.len() < 1 << 20).then(|| serde_json::from_slice(json).ok()).flatten();
    let fault = value.and_then(|value| contract::validate::<T>(&value).err());
    fault.unwrap_or_else(|| crate::text::clip(&error.to_string(), 200))
}

pub fn request(id: Option<&RawId>, method: &str, params: &Members) -> Parts {
    let mut parts = start(id);
    parts.text(r#""method":"#).text(contract::to_json(&method)).text(r#","params":"#);
    write_members(&mut parts, params).text("}");
    parts
}

pub fn notification(method: &str, params: &impl Serialize) -> Parts {
    request(None, method, &members(params))
}

pub fn response(id: Option<&RawId>, answer: &Answer) -> Parts {
    match answer {
        Ok(result) => response_with(id, "", result),
        Err(error) => {
            let mut parts = start(id);
            parts
                .text(if id.is_none() { r#""id":null,"error":"# } else { r#""error":"# })
                .share(error.bytes())
                .text("}");
            parts
        }
    }
}

/// A response whose result gains the members written in `extra`, without being parsed or copied.
pub fn response_with(id: Option<&RawId>, extra: &str, result: &RawObject) -> Parts {
    let mut parts = start(id);
    write_with(parts.text(r#""result":"#), extra, result).text("}");
    parts
}

pub fn write_with<'a>(parts: &'a mut Parts, extra: &str, object: &RawObject) -> &'a mut Parts {
    let rest = object.bytes().slice(1..);
    let needs_comma = !extra.is_empty() && !rest.trim_ascii_start().starts_with(b"}");
    parts.text("{").text(extra).text(if needs_comma { "," } else { "" }).share(&rest)
}

fn start(id: Option<&RawId>) -> Parts {
    let mut parts = Parts::default();
    parts.text(r#"{"jsonrpc":"2.0","#);
    if let Some(id) = id {
        parts.text(r#""id":"#).share(id.bytes()).text(",");
    }
    parts
}

pub fn write_members<'a>(parts: &'a mut Parts, members: &Members) -> &'a mut Parts {
    parts.text("{");
    for (index, (key, value)) in members.iter().enumerate() {
        parts.text(if index == 0 { "" } else { "," }).text(contract::to_json(key)).text(":").share(value.bytes());
    }
    parts.text("}")
}

pub fn object(members: &Members) -> RawObject {
    let mut parts = Parts::default();
    write_members(&mut parts, members);
    RawObject::trusted(parts.into_bytes())
}

pub fn array<'a>(items: impl IntoIterator<Item = &'a RawObject>) -> RawValue {
    let items: Vec<&[u8]> = items.into_iter().map(|item| &item.bytes()[..]).collect();
    RawValue::trusted([&b"["[..], &items.join(&b","[..]), b"]"].concat())
}

/// The members of one of our own values.
pub fn members(value: &impl Serialize) -> Members {
    RawObject::of(value).parse().expect("our own parameters are objects")
}

pub fn identity(name: &str) -> Implementation {
    Implementation::new(name, crate::version())
}

/// What every request says of its sender in the stateless era. We take no requests, so we declare no capability.
pub fn stateless_meta() -> Members {
    let values =
        [RawValue::of(Revision::LATEST.as_str()), RawValue::trusted("{}"), RawValue::of(&identity("craft-gateway"))];
    LEG_KEYS.into_iter().map(str::to_owned).zip(values).collect()
}

/// What every message on a `subscriptions/listen` stream carries.
pub fn subscription_params(id: Option<&RawId>) -> serde_json::Value {
    serde_json::json!({"_meta": {"io.modelcontextprotocol/subscriptionId": id}})
}

pub fn text_result(text: impl Into<String>) -> RawObject {
    own_result(CallToolResult::success(vec![ContentBlock::text(text)]))
}

pub fn error_result(text: impl ToString) -> RawObject {
    own_result(CallToolResult::error(vec![ContentBlock::text(text.to_string())]))
}

pub fn own_result(mut result: CallToolResult) -> RawObject {
    // Added on the way out, for the clients whose revision has it.
    result.result_type = None;
    RawObject::of(&result)
}

/// Whether a tool's result says that it failed. Most results are judged without a parse.
pub fn is_error(result: &RawObject) -> bool {
    let bytes = result.bytes();
    memchr::memmem::find_iter(bytes, br#""isError""#).any(|at| !bytes[at..].starts_with(br#""isError":false"#))
        && result
            .parse::<Members>()
            .is_ok_and(|members| members.get("isError").is_some_and(|flag| flag.bytes() == "true"))
}

pub fn refuse(error: ErrorData) -> Answer {
    Err(RawObject::of(&error))
}

pub fn read_error(error: &RawObject) -> RpcError {
    error.parse().unwrap_or_else(|_| RpcError { code: 0, message: "a malformed error".into(), data: None })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const AWKWARD: [&str; 7] = [
        r#"{}"#,
        "{ \n }",
        r#"{"big":123456789012345678901234567890,"exact":0.10000000000000000555,"zero":-0.0}"#,
        r#"{"half":"\ud83d","escaped":"\u00e9\/"}"#,
        r#"{"b":1,"a":2,"b":3}"#,
        "{\r\n\t\"text\" : \"}\\\"{\" }",
        r#"{"result":{"id":7},"method":null}"#,
    ];

    #[test]
    fn payloads_come_out_as_the_bytes_that_went_in() {
        for seed in 0..300 {
            let mut random = fastrand::Rng::with_seed(seed);
            let payload = AWKWARD[random.usize(..AWKWARD.len())];
            let id = ["1", "-5", "1.0", r#""a\"b""#, "9007199254740993"][random.usize(..5)];
            let mut fields = [
                r#""jsonrpc":"2.0""#.into(),
                format!(r#""id" : {id}"#),
                format!("\"result\":\n{payload}"),
                r#""new":[1]"#.into(),
            ];
            random.shuffle(&mut fields);
            let envelope = read(&format!(" {{{}}}\n", fields.join(" , ")).into()).unwrap();
            let written = response(envelope.id.as_ref(), &Ok(envelope.result.unwrap())).into_bytes();
            assert_eq!(written, format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{payload}}}"#), "seed {seed}");
        }
    }

    #[test]
    fn a_failure_is_seen_wherever_its_flag_stands_and_only_at_the_top() {
        let long = "x".repeat(100_000);
        let result = |flag| {
            RawObject::of(&json!({"content": long, "isError": flag, "structuredContent": {"isError": true, "a": long}}))
        };
        assert!(is_error(&result(true)) && !is_error(&result(false)));
    }

    #[test]
    fn a_damaged_message_is_refused_or_still_json() {
        let original = br#"{"jsonrpc":"2.0","id":"x","result":{"content":[{"text":"a\"b","n":-1.5e3}],"ok":true}}"#;
        let mut accepted = 0;
        for seed in 0..3000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut damaged = original.to_vec();
            for _ in 0..random.usize(1..3) {
                let at = random.usize(..damaged.len());
                damaged[at] = *random.choice(b"{}[]\",:\\ 0a\n\xff").unwrap();
            }
            if let Ok(Envelope { id, result: Some(result), .. }) = read(&damaged.into()) {
                let written = response_with(id.as_ref(), r#""extra":1"#, &result).into_bytes();
                assert_eq!(
                    serde_json::from_slice::<Value>(&written).unwrap()["result"]["extra"],
                    json!(1),
                    "seed {seed}"
                );
                accepted += 1;
            }
        }
        assert!(accepted > 50);
    }
}
