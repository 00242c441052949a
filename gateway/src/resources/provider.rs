//! What a connection's provider adds to the Resources view, the context file and the skills.

use std::rc::Rc;

use futures_util::future::LocalBoxFuture;

use crate::catalog::Tool;
use crate::connections::Connection;
use crate::contract::ResourceNode;
use crate::server::Gateway;

pub trait Resources {
    /// The nodes at `path`, below the app. This is asked at every redraw, so what is costly is kept until `forget`.
    fn children<'a>(
        &self,
        connection: &'a Connection,
        path: &'a [String],
    ) -> LocalBoxFuture<'a, Result<Vec<ResourceNode>, String>>;

    fn forget(&self, connection: &Connection);

    /// The folder that a tool is shown in.
    fn tool_group(&self, tool: &Tool) -> Option<&'static str>;

    fn context<'a>(&self, connection: &'a Connection) -> LocalBoxFuture<'a, Vec<Section>>;

    /// Each skill's name, and its `SKILL.md`.
    fn skills(&self) -> &'static [(&'static str, &'static str)];
}

/// A list in the context file. Its texts are plain.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

pub fn of(gateway: &Gateway, app: &str) -> Option<(&'static dyn Resources, Rc<Connection>)> {
    let connection = gateway.connections.get(app)?;
    let provider = connection.entry().provider?;
    Some((provider, connection))
}
