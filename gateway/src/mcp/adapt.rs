//! The only changes made to an answer: those that the client's revision requires, and one for Gemini CLI.

use hyper::StatusCode;
use serde_json::json;

use super::{Answer, Caller, Revision, message};
use crate::contract::{self, Members, RawId, RawObject, RawValue};
use crate::net::Parts;

const RESOURCE_NOT_FOUND: i64 = -32002;
const MISSING_CAPABILITY: i64 = -32021;
const URL_ELICITATION_REQUIRED: i64 = -32042;

pub fn response(id: &RawId, method: &str, caller: &Caller, answer: Answer) -> Parts {
    let revision = caller.revision;
    match (answer, revision.is_stateless()) {
        (Ok(result), true) => message::response_with(Some(id), &missing_markers(method, &result), &result),
        (Ok(result), false) => {
            let result = downgrade(method, revision, &result).unwrap_or(result);
            let wrapped = (method == "tools/call" && caller.agent.is_gemini()).then(|| wrap_loose_json(&result));
            message::response(Some(id), &Ok(wrapped.flatten().unwrap_or(result)))
        }
        (Err(error), true) => message::response(Some(id), &Err(recode(&error).unwrap_or(error))),
        (error, false) => message::response(Some(id), &error),
    }
}

/// The stateless era has one error of an app's that must come with a status of its own.
pub fn status(revision: Revision, answer: &Answer) -> StatusCode {
    match answer {
        Err(error) if revision.is_stateless() && message::read_error(error).code == MISSING_CAPABILITY => {
            StatusCode::BAD_REQUEST
        }
        _ => StatusCode::OK,
    }
}

/// The members that the stateless era demands of a result and that this one lacks.
fn missing_markers(method: &str, result: &RawObject) -> String {
    let markers = [(r#""resultType""#, r#""complete""#), (r#""ttlMs""#, "0"), (r#""cacheScope""#, r#""private""#)];
    let is_cacheable = method.ends_with("/list") || method == "resources/read";
    let markers = &markers[..if is_cacheable { 3 } else { 1 }];
    // Our own lists never have them, and are large.
    let may_have_some = !method.ends_with("/list") && markers.iter().any(|(key, _)| result.mentions(key));
    let present: Members = may_have_some.then(|| result.parse().ok()).flatten().unwrap_or_default();
    let missing = markers.iter().filter(|(key, _)| !present.contains_key(key.trim_matches('"')));
    missing.map(|(key, value)| format!("{key}:{value}")).collect::<Vec<_>>().join(",")
}

fn recode(error: &RawObject) -> Option<RawObject> {
    let code = match message::read_error(error).code {
        RESOURCE_NOT_FOUND => rmcp::model::ErrorCode::INVALID_PARAMS,
        URL_ELICITATION_REQUIRED => rmcp::model::ErrorCode::INTERNAL_ERROR,
        _ => return None,
    };
    let mut members: Members = error.parse().ok()?;
    members.insert("code".into(), RawValue::of(&code));
    Some(message::object(&members))
}

/// Turns what an older client would reject into text. `None` when there is nothing of the kind.
fn downgrade(method: &str, revision: Revision, result: &RawObject) -> Option<RawObject> {
    if !matches!(method, "tools/call" | "prompts/get") {
        return None;
    }
    let may_have_links = revision < Revision::V2025_06_18 && result.mentions(r#""resource_link""#);
    if !may_have_links && !result.mentions(r#""structuredContent""#) {
        return None;
    }
    let mut members: Members = result.parse().ok()?;
    let loose_value = members.get("structuredContent").filter(|value| value.as_object().is_none()).cloned();
    if !may_have_links && loose_value.is_none() {
        return None;
    }
    let key = if method == "prompts/get" { "messages" } else { "content" };
    let mut blocks: Vec<RawObject> = members.get(key).map_or(Ok(Vec::new()), RawValue::parse).ok()?;
    if may_have_links {
        blocks = blocks.into_iter().map(|block| link_as_text(&block).unwrap_or(block)).collect();
    }
    if let Some(value) = loose_value {
        members.shift_remove("structuredContent");
        let json = String::from_utf8_lossy(value.bytes());
        let is_repeated = |block: &RawObject| text_of(block, "text").is_some_and(|text| text == json);
        if json != "null" && !blocks.iter().any(is_repeated) {
            blocks.push(text_block(&json));
        }
    }
    members.insert(key.into(), message::array(&blocks));
    Some(message::object(&members))
}

/// Gemini CLI takes JSON in the first text block for the missing `structuredContent`, and then rejects the result
/// unless that is an object. `None` when it would not.
fn wrap_loose_json(result: &RawObject) -> Option<RawObject> {
    let mut members = result.parse::<Members>().ok().filter(|members| !members.contains_key("structuredContent"))?;
    let blocks: Vec<RawObject> = members.get("content")?.parse().ok()?;
    let value: RawValue = contract::parse(&text_of(blocks.first()?, "text")?.into()).ok()?;
    value.as_object().is_none().then(|| {
        let wrapper = message::object(&Members::from([("result".into(), value)]));
        members.insert("structuredContent".into(), wrapper.into_value());
        message::object(&members)
    })
}

/// Takes a content block, or a prompt's message with one inside.
fn link_as_text(block: &RawObject) -> Option<RawObject> {
    let mut members: Members = block.parse().ok()?;
    if let Some(inner) = members.get_mut("content") {
        *inner = link_as_text(&inner.as_object()?)?.into_value();
        return Some(message::object(&members));
    }
    (members.get("type")?.text()? == "resource_link").then(|| text_block(&String::from_utf8_lossy(block.bytes())))
}

fn text_of(block: &RawObject, key: &str) -> Option<String> {
    block.parse::<Members>().ok()?.get(key)?.text()
}

fn text_block(text: &str) -> RawObject {
    RawObject::of(&json!({"type": "text", "text": text}))
}
