//! The connections, as the gateway last found them. No key is sent for this.

use super::subject;
use crate::cli::client::Client;
use crate::contract::{ConnectionReport, ConnectionRequest, ConnectionState, ConnectionStatus, DoctorCheck};
use crate::home::Home;

/// None if the gateway does not answer, which its own checks report.
pub async fn list(home: &Home) -> Vec<ConnectionStatus> {
    let Ok(Some(client)) = Client::find(home).await else { return Vec::new() };
    let report = client.ask::<ConnectionReport>("/connections", &ConnectionRequest::ListConnections).await;
    report.map(|report| report.connections).unwrap_or_default()
}

pub fn check(status: &ConnectionStatus) -> DoctorCheck {
    let ConnectionStatus { name, tools, .. } = status;
    let check = subject(format!("Connection {name}"));
    let test = format!("`craft-gateway connection test {name}` tries each endpoint again.");
    let faults = status.endpoints.iter().filter_map(|one| Some(format!(" {}: {}.", one.name, one.detail.as_ref()?)));
    let faults: String = faults.collect();
    let connected = format!("It is connected, with {tools} tools.{faults}");
    // The gateway's reason ends with the next step.
    let reason = status.error.as_ref().unwrap_or(&test);
    match status.state {
        ConnectionState::On if faults.is_empty() => check.ok(connected),
        ConnectionState::On => check.note(connected, test),
        ConnectionState::Connecting => check.note("It is still connecting, or waiting for the keychain.", test),
        ConnectionState::Disabled => {
            check.note("It is disabled.", format!("`craft-gateway connection enable {name}` offers its tools again."))
        }
        ConnectionState::NeedsKey => check.failed("It lacks its key.", reason),
        ConnectionState::Rejected => check.failed("Its key was rejected.", reason),
        ConnectionState::Failed => check.failed("Its server cannot be used.", reason),
    }
}
