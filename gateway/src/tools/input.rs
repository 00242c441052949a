//! Reads a built-in tool's arguments, taking the near misses that models send where the meaning is plain.

use crate::apps::{self, Failure};
use crate::catalog::names;
use crate::contract::{CraftCallInput, Definition, Members, RawObject, RawValue};
use crate::mcp::{Caller, message};
use crate::server::Gateway;

/// A field, and the other names that it comes under. Names are compared without case or punctuation.
pub type Aliases = (&'static str, &'static [&'static str]);

pub const APP: Aliases = ("app", &["appid", "appname", "application"]);
const TOOL: Aliases = ("tool", &["toolname", "name"]);
const ARGUMENTS: Aliases =
    ("arguments", &["args", "params", "parameters", "input", "toolinput", "toolargs", "toolarguments"]);

pub fn read<T: Definition>(tool: &str, arguments: Option<RawObject>, fields: &[Aliases]) -> Result<T, Failure> {
    finish(tool, &normalize(arguments, fields))
}

/// Also returns the keys that `craft_call` does not know.
pub fn read_call(arguments: Option<RawObject>) -> Result<(CraftCallInput, Members), Failure> {
    let mut members = normalize(arguments, &[APP, TOOL, ARGUMENTS]);
    if let Some(arguments) = members.get_mut("arguments")
        && let Some(text) = arguments.text()
        && let Ok(object) =
            crate::contract::parse::<RawObject>(&if text.trim().is_empty() { "{}".into() } else { text.into() })
    {
        *arguments = object.into_value();
    }
    if !members.contains_key("app")
        && let Some(tool) = members.get("tool").and_then(RawValue::text)
        && let Some(app) = names::app_of(names::without_client_prefix(&tool))
    {
        members.insert("app".into(), RawValue::of(app));
    }
    let input = finish("craft_call", &members)?;
    members.retain(|key, _| ![APP.0, TOOL.0, ARGUMENTS.0].contains(&key.as_str()));
    Ok((input, members))
}

fn normalize(arguments: Option<RawObject>, fields: &[Aliases]) -> Members {
    let mut members: Members = arguments.and_then(|arguments| arguments.parse().ok()).unwrap_or_default();
    members.retain(|_, value| value.bytes() != "null");
    for (field, aliases) in fields.iter().filter(|(field, _)| !members.contains_key(*field)).collect::<Vec<_>>() {
        let means_it = |key: &String| [*field].iter().chain(*aliases).any(|name| *name == names::loose(key));
        if let Some((_, value)) = members.keys().position(means_it).and_then(|index| members.shift_remove_index(index))
        {
            members.insert((*field).into(), value);
        }
    }
    members
}

fn finish<T: Definition>(tool: &str, members: &Members) -> Result<T, Failure> {
    let object = message::object(members);
    object.parse().map_err(|error| {
        Failure::NotRun(format!(
            "the arguments of {tool} are wrong: {}. Mend them and call again.",
            message::explain::<T>(object.bytes(), &error)
        ))
    })
}

/// The id that `given` plainly means, such as a title or another spelling; else `given` itself.
pub fn app_id(gateway: &Gateway, caller: &Caller, given: String) -> String {
    if gateway.catalog.is_offered(&given) {
        return given;
    }
    let apps = apps::for_agent(gateway, caller.agent.workspace.as_deref());
    let wanted = names::loose(&given);
    let mut alike =
        apps.iter().filter(|status| names::loose(&status.app) == wanted || names::loose(&status.title) == wanted);
    match (alike.next(), alike.next()) {
        (Some(only), None) if apps.iter().all(|status| status.app != given) => only.app.clone(),
        (None, _) if crate::config::known_title(&wanted).is_some() => wanted,
        _ => given,
    }
}
