//! Keeps the apps in line with `config.toml`. An app whose entry did not change is not touched.

use std::rc::Rc;
use std::time::Duration;

use super::sync::{refresh, start_upstream};
use super::{Attached, Holder};
use crate::config::Config;
use crate::server::Gateway;
use crate::upstream::{Launch, Source};

const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// Looks only while somebody is there to see a change. Whoever comes after a quiet time gets `catch_up` first.
pub async fn follow_config(gateway: &'static Gateway) {
    loop {
        gateway.life.attended().await;
        tokio::time::sleep(LOOK_INTERVAL).await;
        check_config(gateway);
    }
}

/// Called for each request, so it spares most of them the look.
pub fn catch_up(gateway: &'static Gateway) {
    if gateway.config.last_look().elapsed() > LOOK_INTERVAL {
        check_config(gateway);
    }
}

/// Also called before an answer that depends on the config, so that a change is seen at once.
pub fn check_config(gateway: &'static Gateway) {
    let Some(config) = gateway.config.look().filter(|_| !gateway.life.is_closing()) else { return };
    if let Some(config) = config {
        gateway.catalog.set_policy(config.policy.clone());
        crate::connections::configure(gateway, &config.connections);
        start_servers(gateway, &config);
        // A connection may have taken over the id of a command.
        hold_connections(gateway);
        gateway.sites.withdraw();
        gateway.apps.windows.borrow_mut().reconfigure(Rc::new(config));
    }
    refresh(gateway);
}

/// Makes an app of each connection that is enabled, and of no other.
pub fn hold_connections(gateway: &Gateway) {
    let mut attached = gateway.apps.attached.borrow_mut();
    attached.retain(|_, attached| attached.holder != Holder::Connection);
    for connection in gateway.connections.all() {
        let app = Attached { upstream: connection.upstream.clone(), holder: Holder::Connection };
        attached.entry(connection.entry().name.clone()).or_insert(app);
    }
}

fn start_servers(gateway: &'static Gateway, config: &Config) {
    let source = |server: &crate::config::Server| {
        Source::Command(Launch { app: server.id.clone(), command: server.command.clone(), page: None })
    };
    let mut attached = gateway.apps.attached.borrow_mut();
    attached.retain(|id, attached| {
        let is_wanted =
            config.servers.iter().any(|server| server.id == *id && attached.upstream.peer.is_from(&source(server)));
        let stays = attached.holder != Holder::Config || is_wanted;
        if !stays {
            attached.upstream.close("its entry in config.toml changed");
        }
        stays
    });
    for server in &config.servers {
        attached.entry(server.id.clone()).or_insert_with(|| Attached {
            upstream: start_upstream(gateway, &server.id, server.title.as_deref(), source(server)),
            holder: Holder::Config,
        });
    }
}
