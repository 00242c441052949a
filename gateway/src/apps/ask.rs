//! What an agent can ask of an app, put into the app's own names.

use super::Failure;
use crate::catalog::{AppCatalog, Prompt, Tool};
use crate::contract::{Members, RawObject, RawValue, RequestParams};
use crate::limits;
use crate::mcp::message;
use crate::text::clip;
use crate::upstream::Request;

pub enum Ask<'a> {
    /// By its listed name.
    Tool {
        listed: &'a str,
        arguments: Option<&'a RawObject>,
    },
    /// By the name that was given to `craft_call`.
    ToolCalled {
        name: &'a str,
        arguments: Option<&'a RawObject>,
        strays: &'a Members,
    },
    Prompt {
        listed: &'a str,
        arguments: Option<&'a RawObject>,
    },
    Resource {
        uri: &'a str,
    },
    /// `subject` is a listed prompt name or the app's own template.
    Completion {
        subject: &'a str,
        params: &'a RequestParams,
    },
}

impl<'a> Ask<'a> {
    /// The tool as the agent named it, less the app's prefix.
    pub(super) fn tool(&self, app: &str) -> Option<&'a str> {
        let (Self::Tool { listed: name, .. } | Self::ToolCalled { name, .. }) = *self else { return None };
        Some(name.strip_prefix(app).and_then(|rest| rest.strip_prefix('_')).unwrap_or(name))
    }

    pub(super) fn tool_arguments(&self) -> Option<&'a RawObject> {
        match *self {
            Self::Tool { arguments, .. } | Self::ToolCalled { arguments, .. } => arguments,
            _ => None,
        }
    }

    /// `None` when there is nothing to ask: the app completes nothing.
    pub(super) fn request(&self, catalog: &'a AppCatalog, mirrors: bool) -> Result<Option<Request<'a>>, Failure> {
        let build = |method, key: &str, name: &'a str, arguments: Option<&RawObject>| {
            let mut params = Members::with_capacity(3);
            params.insert(key.into(), RawValue::of(name));
            params.extend(member("arguments", arguments));
            Request { name: Some(name), ..Request::new(method, params, limits::CALL_SILENCE) }
        };
        let call = |tool: Option<&'a Tool>, name: &str, arguments: Option<&RawObject>| {
            let tool = tool.ok_or_else(|| no_such_tool(catalog, name))?;
            // MCP lets a client leave them out, but the SDK's servers then refuse even a tool that takes none.
            let arguments = arguments.cloned().unwrap_or_else(|| RawObject::trusted("{}"));
            let mut request = build("tools/call", "name", &tool.own_name, Some(&arguments));
            if mirrors {
                request.mirrored = tool.mirrored_headers(&arguments);
            }
            Ok(request)
        };
        Ok(Some(match *self {
            Self::Tool { listed, arguments } => call(catalog.tool_listed_as(listed), listed, arguments)?,
            Self::ToolCalled { name, arguments, strays } => match catalog.tool_called(name) {
                Some(tool) if arguments.is_none() && !strays.is_empty() => {
                    call(Some(tool), name, as_arguments(tool, strays)?.as_ref())?
                }
                tool => call(tool, name, arguments)?,
            },
            Self::Prompt { listed, arguments } => {
                build("prompts/get", "name", &prompt(catalog, listed)?.own_name, arguments)
            }
            Self::Resource { uri } => build("resources/read", "uri", uri, None),
            Self::Completion { .. } if !catalog.offer.completes => return Ok(None),
            Self::Completion { subject, params } => {
                let mut target = params.ref_.clone().expect("a completion was routed by its ref");
                (target.name, target.uri) = match target.type_.as_str() {
                    "ref/prompt" => (Some(prompt(catalog, subject)?.own_name.clone()), None),
                    _ => (None, Some(subject.to_owned())),
                };
                let mut members = Members::from([("ref".into(), RawValue::of(&target))]);
                members.extend(
                    member("argument", params.argument.as_ref())
                        .into_iter()
                        .chain(member("context", params.context.as_ref())),
                );
                Request::new("completion/complete", members, limits::BUILT_IN_WAIT)
            }
        }))
    }
}

/// Models put a tool's arguments beside `tool` rather than inside `arguments`. Its schema tells those from remarks.
fn as_arguments(tool: &Tool, strays: &Members) -> Result<Option<RawObject>, Failure> {
    let schema = tool.input_schema();
    let declared = schema["properties"].as_object().filter(|declared| !declared.is_empty());
    match declared.map(|declared| strays.keys().any(|key| declared.contains_key(key))) {
        Some(true) => Ok(Some(message::object(strays))),
        None if schema["additionalProperties"] != false => {
            let strays = clip(&strays.keys().map(String::as_str).collect::<Vec<_>>().join(", "), 200);
            Err(Failure::NotRun(format!(
                "craft_call does not know {strays}. Put the tool's own arguments inside `arguments`."
            )))
        }
        _ => Ok(None),
    }
}

fn member(key: &str, value: Option<&RawObject>) -> Option<(String, RawValue)> {
    Some((key.to_owned(), value?.clone().into_value()))
}

fn prompt<'a>(catalog: &'a AppCatalog, listed: &str) -> Result<&'a Prompt, Failure> {
    let found = catalog.prompts.iter().find(|prompt| prompt.listed_name == listed);
    found.ok_or_else(|| Failure::NoSuch(format!("{} has no prompt {}.", catalog.offer.title, clip(listed, 80))))
}

fn no_such_tool(catalog: &AppCatalog, name: &str) -> Failure {
    let name = clip(name, 80);
    let own = name.strip_prefix(&format!("{}_", catalog.app)).unwrap_or(&name);
    let likeness = catalog.tools.iter().map(|tool| (strsim::jaro_winkler(own, &tool.own_name), &tool.own_name));
    let nearest = likeness.filter(|(score, _)| *score > 0.85).max_by(|left, right| left.0.total_cmp(&right.0));
    let hint = nearest.map(|(_, nearest)| format!(" Did you mean {}?", clip(nearest, 80))).unwrap_or_default();
    Failure::NoSuch(format!("{} has no tool {name}.{hint} craft_find searches its tools.", catalog.offer.title))
}
