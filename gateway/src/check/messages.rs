//! Holds each message from the page to the contract, and names every field at fault.

use bytes::Bytes;
use jsonschema::error::{ValidationError, ValidationErrorKind};
use serde_json::Value;

use super::cdp::text;
use super::report::Report;
use super::rules;
use crate::catalog::names::check_app_id;
use crate::contract::{self, Definition, EmbedSession, Members, PageToPanel, RawValue};
use crate::mcp::message;

/// The panel drops a larger answer to a hello.
const ANSWER_BYTES: usize = 16 * 1024;

pub enum Said {
    Session(EmbedSession),
    Refused,
    /// A valid JSON-RPC message.
    Mcp(Bytes),
    /// It has been reported.
    Malformed,
    /// A panel would ignore it.
    Other,
}

/// The `type` of a message, however malformed the rest is.
pub fn type_of(json: &Bytes) -> Option<String> {
    members(json).get("type")?.text()
}

fn members(json: &Bytes) -> Members {
    contract::parse(json).unwrap_or_default()
}

pub fn read(json: &Bytes, report: &Report) -> Said {
    let Some(kind) = type_of(json).filter(|kind| kind.starts_with("craft-")) else {
        if contract::parse::<String>(json).is_ok_and(|text| text.contains("craft-embed:")) {
            report.error(rules::MESSAGE, "", "A message was posted as a string.", "Post the object itself.");
            return Said::Malformed;
        }
        return Said::Other;
    };
    let members = members(json);
    members.get("mcp").and_then(RawValue::text).inspect(|url| report.hide_url(url));
    // Its payload is carried as bytes, so it may hold what a `Value` cannot.
    if let Some(payload) = members.get("message").and_then(RawValue::as_object).filter(|_| kind == "craft-embed:mcp") {
        return read_mcp(payload.bytes(), report);
    }
    let value = serde_json::from_slice::<Value>(json).ok().filter(|value| value["craftCheckNotJson"] != true);
    let Some(value) = value else {
        let fix = "Send plain data: no cycle, BigInt or half of a surrogate pair.";
        report.error(rules::MESSAGE, "", &format!("{kind} cannot be carried as JSON."), fix);
        return Said::Malformed;
    };
    match contract::read_message(&value) {
        Ok(Some(PageToPanel::EmbedSession(_))) if json.len() > ANSWER_BYTES => {
            let problem = format!("{kind} is over 16 KiB, so the panel drops it.");
            report.error(rules::MESSAGE, "", &problem, "Send only the contract's fields.");
            Said::Malformed
        }
        Ok(Some(PageToPanel::EmbedSession(session))) => {
            judge_session(&session, report);
            Said::Session(session)
        }
        Ok(Some(PageToPanel::EmbedRefused(_))) => Said::Refused,
        Ok(Some(_)) => Said::Other,
        Ok(None) => {
            let problem = format!("The panel ignores the type {kind}.");
            report.note(rules::MESSAGE, "type", &problem, "Check its spelling against PageToPanel in the schema.");
            Said::Other
        }
        Err(cause) => {
            if !name_fields(&kind, &value, report) {
                report.error(rules::MESSAGE, "", &format!("In {kind}, {cause}."), "See PageToPanel in the schema.");
            }
            Said::Malformed
        }
    }
}

fn read_mcp(payload: &Bytes, report: &Report) -> Said {
    let Err(error) = message::read(payload) else { return Said::Mcp(payload.clone()) };
    let fix = r#"Answer with jsonrpc: "2.0", the request's id, and an object as result or error."#;
    report.error(rules::MESSAGE, "message", &error.message, fix);
    Said::Malformed
}

/// The rules that the schema states in words only.
fn judge_session(session: &EmbedSession, report: &Report) {
    if let Err(cause) = check_app_id(&session.app) {
        report.error(rules::MESSAGE, "app", &format!("In the session, {cause}."), "Choose another id.");
    }
    if session.mcp.is_none() && session.expires.is_some() {
        report.error(rules::MESSAGE, "expires", "`expires` is set though `mcp` is null.", "Send expires: null.");
    }
}

/// Reports all the faults in the member of the union that `type` names. Returns whether there were any.
fn name_fields(kind: &str, value: &Value, report: &Report) -> bool {
    let schema = PageToPanel::schema();
    let validator = jsonschema::draft7::new(&schema).expect("the contract's schemas are valid");
    let Err(error) = validator.validate(value) else { return false };
    let ValidationErrorKind::OneOfNotValid { context: members } = error.kind() else { return false };
    let has_its_type =
        |faults: &Vec<ValidationError>| faults.iter().all(|fault| fault.instance_path().as_str() != "/type");
    let Some(index) = members.iter().position(has_its_type) else { return false };
    let reference = text(&schema["$defs"]["PageToPanel"]["oneOf"][index]["$ref"]);
    let definition = schema.pointer(reference.trim_start_matches('#')).unwrap_or(&Value::Null);
    for fault in &members[index] {
        let path = fault.instance_path().as_str().trim_start_matches('/');
        // Masked, since the value may hold a secret.
        let describe = |fault: &ValidationError| fault.masked_with(format!("`{path}`")).to_string();
        let (field, problem, verb) = match fault.kind() {
            ValidationErrorKind::Required { property } => {
                (text(property), format!("`{}` is missing", text(property)), "Add")
            }
            // An open enum, whose last choice is the widest.
            ValidationErrorKind::AnyOf { context } => {
                (path, describe(context.iter().flatten().last().unwrap_or(fault)), "Correct")
            }
            _ => (path, describe(fault), "Correct"),
        };
        let meaning = text(&definition["properties"][field.split('/').next().unwrap_or_default()]["description"]);
        report.error(rules::MESSAGE, field, &format!("In {kind}, {problem}."), &format!("{verb} `{field}`. {meaning}"));
    }
    true
}
