//! What a provider adds to the Resources view, the context file and the skills, for the apps that it serves.

use futures_util::future::LocalBoxFuture;

use crate::catalog::Tool;
use crate::contract::ResourceNode;
use crate::mcp::Caller;
use crate::server::Gateway;

const PROVIDERS: &[&dyn Provider] = &[];

pub trait Provider: Sync {
    fn serves(&self, gateway: &Gateway, app: &str) -> bool;

    /// The nodes at `path`, below the app. This is asked at every redraw, so what is costly is kept until `forget`.
    fn children<'a>(
        &self,
        gateway: &'static Gateway,
        caller: &'a Caller,
        app: &'a str,
        path: &'a [String],
    ) -> LocalBoxFuture<'a, Result<Vec<ResourceNode>, String>>;

    fn forget(&self, gateway: &Gateway, app: &str);

    /// The folder that a tool is shown in.
    fn tool_group(&self, _tool: &Tool) -> Option<&'static str> {
        None
    }

    fn context<'a>(
        &self,
        gateway: &'static Gateway,
        caller: &'a Caller,
        app: &'a str,
    ) -> LocalBoxFuture<'a, Vec<Section>>;

    /// Each skill's name, and its `SKILL.md`.
    fn skills(&self) -> &'static [(&'static str, &'static str)];
}

/// A list in the context file. Its texts are plain.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

pub fn of(gateway: &Gateway, app: &str) -> Option<&'static dyn Provider> {
    PROVIDERS.iter().copied().find(|provider| provider.serves(gateway, app))
}
