//! The workbench's page, and the tickets that sign a browser in to it.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::time::Duration;

use hyper::StatusCode;
use tokio::time::Instant;

use super::access::{local_url, same_secret};
use super::{Gateway, control};
use crate::apps::workspace;
use crate::bounded::Bounded;
use crate::contract::{self, SignIn, SignInRequest};
use crate::net::serve::embedded_page;
use crate::net::{self, Request, Response};
use crate::text::random_hex;

const FILES: [(&str, &str); 5] = [
    ("/", include_str!("../../assets/workbench/index.html")),
    ("/workbench.js", include_str!("../../assets/workbench/workbench.js")),
    ("/workbench.css", include_str!("../../assets/workbench/workbench.css")),
    ("/chat.js", include_str!("../../assets/workbench/chat.js")),
    ("/chat.css", include_str!("../../assets/workbench/chat.css")),
];
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-src http: https:; frame-ancestors 'none'";

const TICKETS: usize = 64;
const PRINTED_TICKET_TIME: Duration = Duration::from_secs(24 * 3600);
/// A URL given to a browser shows in the list of processes, so its ticket works once.
const LAUNCH_TICKET_TIME: Duration = Duration::from_secs(120);
const RELAUNCH_AFTER: Duration = Duration::from_secs(30);

pub struct Workbench {
    port: u16,
    tickets: RefCell<Vec<Ticket>>,
    launched_at: Cell<Option<Instant>>,
}

struct Ticket {
    secret: String,
    workspace: Option<PathBuf>,
    expires: Instant,
    once: bool,
}

impl Workbench {
    pub fn new(port: u16) -> Self {
        Self { port, tickets: RefCell::default(), launched_at: Cell::default() }
    }

    /// A URL that signs a browser in. The ticket is in the fragment, which no request or log carries.
    pub fn url(&self, workspace: Option<PathBuf>, once: bool) -> String {
        let secret = random_hex::<16>();
        let url = local_url(self.port, &format!("/#ticket={secret}"));
        let expires = Instant::now() + if once { LAUNCH_TICKET_TIME } else { PRINTED_TICKET_TIME };
        self.tickets.borrow_mut().push_bounded(Ticket { secret, workspace, expires, once }, TICKETS);
        url.into()
    }

    /// Opens the workbench in the person's browser. Returns whether one is on its way.
    pub fn launch(&self, workspace: Option<PathBuf>) -> bool {
        if !can_show_browser() {
            return false;
        }
        if self.launched_at.get().is_none_or(|at| at.elapsed() > RELAUNCH_AFTER) {
            self.launched_at.set(Some(Instant::now()));
            let url = self.url(workspace, true);
            std::thread::spawn(move || {
                webbrowser::open(&url).inspect_err(|error| tracing::warn!("cannot start a browser: {}", error.kind()))
            });
        }
        true
    }

    fn redeem(&self, offered: &str) -> Option<Option<PathBuf>> {
        self.launched_at.take();
        let mut tickets = self.tickets.borrow_mut();
        tickets.retain(|ticket| Instant::now() < ticket.expires);
        let index = tickets.iter().position(|ticket| same_secret(offered, &ticket.secret))?;
        Some(if tickets[index].once { tickets.remove(index).workspace } else { tickets[index].workspace.clone() })
    }
}

/// Whether a browser started here would appear in front of the person.
pub fn can_show_browser() -> bool {
    let has_any =
        |names: &[&str]| names.iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let has_screen = cfg!(any(windows, target_os = "macos")) || has_any(&["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"]);
    has_screen && !has_any(&["SSH_CONNECTION", "VSCODE_PROXY_URI", "CODER_WORKSPACE_NAME", "CODESPACES"])
}

pub fn page(request: &Request) -> Response {
    embedded_page(request, &FILES, POLICY)
}

pub async fn sign_in(gateway: &Gateway, request: Request) -> Response {
    let ticket = match control::read_json(request).await.and_then(|body| contract::read::<SignInRequest>(&body)) {
        Ok(request) => request.ticket,
        Err(cause) => return net::respond_text(StatusCode::BAD_REQUEST, format!("The request is malformed: {cause}.")),
    };
    let Some(folder) = gateway.workbench.redeem(&ticket) else {
        return net::respond_text(
            StatusCode::FORBIDDEN,
            "This sign-in link was used or has expired. Run `craft-gateway open` for a new one.",
        );
    };
    net::respond_json(&SignIn {
        key: gateway.access.window_key.clone(),
        workspace: folder.as_deref().map(workspace::to_text),
    })
}
