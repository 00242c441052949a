//! `/resources`: what each app offers, as a tree for the person to browse, and the things that its rows can do.

mod form;
mod node;
pub mod provider;
mod reply;
mod run;
mod switch;
mod tree;

use anyhow::{Context, Result, anyhow};
use hyper::StatusCode;

use crate::apps::{self, workspace};
use crate::context::{available, skills, validate};
use crate::contract::{self, ResourceChildren, ResourcesRequest};
use crate::mcp::Caller;
use crate::net::{self, Request, Response};
use crate::server::{Gateway, read_json};

pub async fn handle(gateway: &'static Gateway, request: Request) -> Response {
    gateway.life.touch();
    let answered = answer(gateway, request).await;
    answered.unwrap_or_else(|cause| net::respond_text(StatusCode::BAD_REQUEST, format!("{cause:#}")))
}

async fn answer(gateway: &'static Gateway, request: Request) -> Result<Response> {
    let request = read_json(request).await.and_then(|body| contract::read_message(&body));
    let request = request.map_err(|cause| anyhow!("the request was refused: {cause}"))?;
    let person = |folder: &Option<String>| Caller::person(folder.as_deref().and_then(workspace::resolve));
    let folder = |folder: &str| workspace::resolve(folder).context("the workspace must be an absolute path");
    apps::check_config(gateway);
    Ok(match request.context("this gateway does not know that request; upgrade it")? {
        ResourcesRequest::ChildrenRequest(request) => {
            let nodes = tree::children(gateway, &person(&request.workspace), &request).await;
            net::respond_json(&ResourceChildren { nodes })
        }
        ResourcesRequest::SyncRequest(request) => {
            tree::sync(gateway, &person(&request.workspace), request.app.as_deref()).await;
            net::respond_empty(StatusCode::NO_CONTENT)
        }
        ResourcesRequest::FormRequest(request) => net::respond_json(&form::write(gateway, request)),
        ResourcesRequest::RunRequest(request) => {
            net::respond_json(&run::run(gateway, &person(&request.workspace), request).await?)
        }
        ResourcesRequest::ShowRequest(request) => {
            net::respond_json(&run::show(gateway, &person(&request.workspace), request).await?)
        }
        ResourcesRequest::ContextRequest(request) => {
            net::respond_json(&available::write(gateway, &folder(&request.workspace)?).await?)
        }
        ResourcesRequest::SkillsRequest(request) => {
            net::respond_json(&skills::install(gateway, &folder(&request.workspace)?)?)
        }
        ResourcesRequest::ValidateRequest(request) => {
            validate::begin(gateway, &folder(&request.workspace)?, &request)?;
            net::respond_empty(StatusCode::NO_CONTENT)
        }
        ResourcesRequest::SwitchRequest(request) => {
            switch::set(gateway, &request)?;
            net::respond_empty(StatusCode::NO_CONTENT)
        }
    })
}
