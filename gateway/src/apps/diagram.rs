//! The diagram app, which windows offer only while a provider has something to draw in it.

use super::{Ask, Failure, Purpose, Wait};
use crate::contract::{Diagram, RawObject};
use crate::mcp::{Answer, Caller};
use crate::server::Gateway;

pub const ID: &str = "diagram";

pub fn is_offered(gateway: &Gateway) -> bool {
    gateway.apps.windows.borrow().config.has_diagram_app() && gateway.apps.attached(ID).is_none()
}

/// Opens the app in the caller's window, and has it show `diagram`.
pub async fn show(gateway: &'static Gateway, caller: &Caller, diagram: &Diagram) -> Result<Answer, Failure> {
    if !is_offered(gateway) {
        return Err(Failure::NotRun(format!("another app has taken the id {ID}. Give that one another.")));
    }
    Wait::new(gateway, caller, ID, Purpose::Open).until_ready().await?;
    let arguments = RawObject::of(diagram);
    super::call(gateway, caller, ID, &Ask::Tool { listed: "diagram_show", arguments: Some(&arguments) }).await
}
