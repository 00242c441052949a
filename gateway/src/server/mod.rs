//! The gateway process: its state, its port and its life.

pub mod access;
mod control;
mod life;
mod routes;
mod schemas;
mod workbench;

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::time::{Instant, timeout};

use self::access::Access;
pub use self::control::read_json;
use self::life::Life;
pub use self::life::Presence;
pub use self::workbench::{Workbench, can_show_browser};
use crate::apps::{self, Apps, Windows};
use crate::catalog::Catalog;
use crate::chat::{self, Chats};
use crate::config::Watch;
use crate::connections::{self, Connections, environment};
use crate::contract::ByeReason;
use crate::files::Transfers;
use crate::home::{self, Flush, Home, State};
use crate::mcp::Clients;
use crate::net::serve::{bind_loopback, serve};
use crate::oversight::{self, Activity, Approvals};
use crate::sites::Sites;
use crate::tools;

pub const DEFAULT_PORT: u16 = 47811;
/// How long answers already under way may take when the gateway is stopped.
const DRAIN_TIME: Duration = Duration::from_secs(1);

/// It lives as long as the process, so everything shares it as `&'static`.
pub struct Gateway {
    pub port: u16,
    pub program: String,
    pub state: State,
    pub config: Watch,
    pub access: Access,
    pub workbench: Workbench,
    pub life: Life,
    pub clients: Clients,
    pub chats: Chats,
    pub apps: Apps,
    pub connections: Connections,
    pub catalog: Catalog,
    pub sites: Sites,
    pub transfers: Transfers,
    pub activity: Activity,
    pub approvals: Approvals,
}

/// A gateway that has its port, and holds the lock that makes it the only one for its home.
pub struct Server {
    pub gateway: &'static Gateway,
    listener: TcpListener,
    _lock: File,
}

impl Gateway {
    pub fn new(home: &Home, state: State, port: u16, is_detached: bool) -> Result<&'static Self> {
        let apps = Apps::default();
        apps.windows.replace(Windows::restore(&state.get(), Instant::now()));
        Ok(Box::leak(Box::new(Self {
            port,
            program: std::env::current_exe()?.to_string_lossy().into_owned(),
            state,
            config: Watch::new(home),
            access: Access::load(home, port)?,
            workbench: Workbench::new(port),
            life: Life::new(is_detached),
            clients: Clients::new(),
            chats: Chats::new(home),
            apps,
            connections: Connections::default(),
            catalog: Catalog::new(home, tools::entries()),
            sites: Sites::default(),
            transfers: Transfers::default(),
            activity: Activity::default(),
            approvals: Approvals::default(),
        })))
    }

    pub fn accepts_token(&self, offered: &str) -> bool {
        self.access.is_token(offered) || self.apps.vouches_for(|token| access::same_secret(offered, token))
    }

    pub fn mcp_url(&self, workspace: Option<&Path>) -> String {
        let mut url = access::local_url(self.port, "/mcp");
        if let Some(workspace) = workspace {
            url.query_pairs_mut().append_pair("workspace", &workspace.to_string_lossy());
        }
        url.into()
    }
}

impl Server {
    pub fn bind(home: &Home, lock: File, port: Option<u16>, is_detached: bool) -> Result<Self> {
        let state = State::load(home)?;
        let port = port.or(state.port()).unwrap_or(DEFAULT_PORT);
        let listener = bind_loopback(port).map_err(|error| {
            let cause = if error.kind() == ErrorKind::AddrInUse { "it is in use by another program".into() } else { error.to_string() };
            anyhow!("cannot listen on port {port}: {cause}. Choose another with `craft-gateway serve --port` or the craft.mcpPort setting")
        })?;
        let port = listener.local_addr()?.port();
        let gateway = Gateway::new(home, state, port, is_detached)?;
        // Last, since a client that finds the port expects the keys to be there.
        gateway.state.update(Flush::Later, |stored| stored.port = Some(port.into()))?;
        home::log::start(home);
        tracing::info!("{} listens on port {port}", crate::product());
        Ok(Self { gateway, listener, _lock: lock })
    }

    pub async fn run(self, interrupted: impl Future<Output = ()>) {
        let gateway = self.gateway;
        environment::withhold_all(&gateway.state.get());
        let own = environment::offer(&gateway.state.get());
        own.into_iter().for_each(|offer| connections::take_offer(gateway, offer));
        apps::check_config(gateway);
        tokio::task::spawn_local(apps::follow_config(gateway));
        tokio::task::spawn_local(oversight::publish(gateway));
        tokio::task::spawn_local(apps::keep_time(gateway));
        tokio::task::spawn_local(chat::keep_own_port(gateway));
        let mut serving = tokio::task::spawn_local(serve(
            self.listener,
            move |request| routes::handle(gateway, request),
            gateway.life.closing(),
        ));
        let reason = tokio::select! {
            reason = gateway.life.wish_to_end() => reason,
            () = interrupted => None,
        };
        tracing::info!("stopping");
        gateway.life.close(reason);
        gateway.apps.close_all("the gateway was stopped");
        // For an upgrade no call is running, but a large answer may still be on its way out.
        _ = timeout(if reason == Some(ByeReason::Upgrade) { 5 * DRAIN_TIME } else { DRAIN_TIME }, async {
            _ = (&mut serving).await;
            gateway.life.emptied().await;
            crate::upstream::all_commands_ended().await;
        })
        .await;
        gateway.catalog.flush();
        // Lets the farewells to upstreams leave.
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
