//! Pages that the gateway serves or proxies for panels. A site holds no authority: it has a port of its own, takes
//! no key, and reaches the gateway only as any page does, through its panel.

mod folder;
mod guard;
mod headers;
mod inject;
mod proxy;
mod viewed;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use futures_util::FutureExt;
use hyper::StatusCode;
use hyper::header::{CACHE_CONTROL, HeaderValue};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

pub use self::guard::{needs_trust, trust};
use crate::contract::EmbedConfig;
use crate::home::{Flush, State};
use crate::net::serve::{bind_loopback, embedded_page, serve};
use crate::net::{self, Pool, Request, Response};
use crate::server::Gateway;
use crate::text::fingerprint;

const SKETCH_FILES: [(&str, &str); 3] = [
    ("/", include_str!("../../assets/sketch/index.html")),
    ("/sketch.js", include_str!("../../assets/sketch/sketch.js")),
    ("/sketch.css", include_str!("../../assets/sketch/sketch.css")),
];
const SKETCH_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:";
const DIAGRAM_FILES: [(&str, &str); 3] = [
    ("/", include_str!("../../assets/diagram/index.html")),
    ("/diagram.js", include_str!("../../assets/diagram/diagram.js")),
    ("/diagram.css", include_str!("../../assets/diagram/diagram.css")),
];
const VIEWER_FILES: [(&str, &str); 3] = [
    ("/", include_str!("../../assets/web/index.html")),
    ("/shell.js", include_str!("../../assets/web/shell.js")),
    ("/shell.css", include_str!("../../assets/web/shell.css")),
];
const VIEWER_POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-src http: https:";
const INJECTED_FILES: [(&str, &str); 1] = [("/_embed/connect.js", include_str!("../../assets/connect.js"))];

/// Below the range from which systems hand out ports for outgoing connections, so a remembered one stays free.
const PORTS: std::ops::Range<u16> = 21_000..32_000;
const SITES: usize = 4 * crate::limits::APPS;

#[derive(Clone, PartialEq)]
pub enum Content {
    Sketch,
    Diagram,
    /// The web viewer's shell.
    Viewer,
    Folder(PathBuf),
    /// The site stands for this URL's whole origin.
    Proxy(Url),
}

impl Content {
    fn is_built_in(&self) -> bool {
        matches!(self, Self::Sketch | Self::Diagram | Self::Viewer)
    }
}

/// What is injected into a site's pages.
#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    None,
    /// The embed script, with which the page may register tools.
    Tools,
    /// The embed script, carrying a control socket to the page's `request` API.
    Control,
    /// The web viewer's page script, which answers only to its shell.
    Viewed,
}

#[derive(Clone, PartialEq)]
pub struct Spec {
    pub app: String,
    pub title: String,
    pub content: Content,
    pub script: Script,
    /// A port that the person chose.
    pub port: Option<u16>,
}

impl Spec {
    /// Names the site's port, and so its storage. A new build in another folder keeps it; another server does not.
    fn key(&self) -> String {
        match &self.content {
            Content::Proxy(url) => format!("{}@{}", self.app, fingerprint(&url.origin().ascii_serialization(), 8)),
            Content::Folder(folder) if self.script == Script::Viewed => {
                format!("{}@{}", self.app, fingerprint(&folder.to_string_lossy(), 16))
            }
            _ => self.app.clone(),
        }
    }

    /// The page's address, given the site's.
    pub fn page_at(&self, site: &Url) -> Url {
        let Content::Proxy(target) = &self.content else { return site.clone() };
        site.join(&format!(".{}", &target[url::Position::BeforePath..])).unwrap_or_else(|_| site.clone())
    }
}

#[derive(Default)]
pub struct Sites(RefCell<HashMap<String, Rc<Site>>>);

struct Site {
    url: String,
    port: u16,
    /// `None` once its app has left the config.
    spec: RefCell<Option<Rc<Spec>>>,
    pool: Pool,
    opened_at: Cell<Instant>,
    retired: CancellationToken,
}

impl Sites {
    /// Starts a site if need be, and returns its loopback URL.
    pub fn open(&self, gateway: &'static Gateway, spec: &Spec) -> Result<String, String> {
        if spec.script == Script::Viewed {
            viewed::make_room(gateway, &spec.key());
        } else if let Content::Folder(folder) = &spec.content {
            folder::check(folder, &spec.title)?;
        }
        let mut sites = self.0.borrow_mut();
        let key = spec.key();
        if !sites.contains_key(&key) {
            if sites.len() == SITES {
                return Err(format!("The gateway has its limit of {SITES} sites. Stop it, and it starts afresh."));
            }
            let (listener, port) = bind(&gateway.state, spec)?;
            let url = format!("http://127.0.0.1:{port}/");
            let retired = CancellationToken::new();
            let ended = retired.clone().run_until_cancelled_owned(gateway.life.closing());
            tokio::task::spawn_local(serve(listener, move |request| handle(gateway, port, request), ended.map(drop)));
            let opened_at = Cell::new(Instant::now());
            let site = Site { url, port, spec: RefCell::default(), pool: Pool::default(), opened_at, retired };
            sites.insert(key.clone(), Rc::new(site));
        }
        sites[&key].opened_at.set(Instant::now());
        sites[&key].spec.replace(Some(Rc::new(spec.clone())));
        Ok(sites[&key].url.clone())
    }

    /// Stops serving anything, until each site that is still wanted is opened again. A viewed site is judged
    /// anew at each request instead.
    pub fn withdraw(&self) {
        self.0
            .borrow()
            .values()
            .for_each(|site| _ = site.spec.borrow_mut().take_if(|spec| spec.script != Script::Viewed));
    }

    pub fn has_port(&self, port: u16) -> bool {
        self.at(port).is_some()
    }

    pub fn has_url(&self, url: &str) -> bool {
        self.0.borrow().values().any(|site| site.url == url)
    }

    fn at(&self, port: u16) -> Option<Rc<Site>> {
        self.0.borrow().values().find(|site| site.port == port).cloned()
    }
}

fn bind(state: &State, spec: &Spec) -> Result<(TcpListener, u16), String> {
    let (key, title) = (spec.key(), &spec.title);
    // Another port would be another origin, and the page would seem to have lost what it stored.
    if let Some(port) =
        spec.port.or_else(|| state.get().site_ports.get(&key).and_then(|&port| u16::try_from(port).ok()))
    {
        let taken = |error| {
            format!(
                "{title} keeps its data under port {port}, which cannot be used: {error}. \
                End the program that has it, then press Reload in the panel."
            )
        };
        return Ok((bind_loopback(port).map_err(taken)?, port));
    }
    let tries = std::iter::repeat_with(|| fastrand::u16(PORTS)).take(50);
    let mut unused = tries.filter(|&port| !state.get().site_ports.values().any(|&used| used == u64::from(port)));
    let bound = unused.find_map(|port| Some((bind_loopback(port).ok()?, port)));
    let (listener, port) = bound.ok_or(format!("No port is free for {title}."))?;
    let saved = state.update(Flush::Now, |stored| _ = stored.site_ports.insert(key, port.into()));
    saved.map(|()| (listener, port)).map_err(|error| format!("{title} cannot start: {error:#}."))
}

async fn handle(gateway: &'static Gateway, port: u16, request: Request) -> Response {
    let site = gateway.sites.at(port);
    let Some((site, spec)) = site.as_deref().and_then(|site| Some((site, site.spec.borrow().clone()?))) else {
        return net::respond_text(StatusCode::NOT_FOUND, "This site's app is not open.");
    };
    if let Err(cause) = guard::admit(gateway, site, &spec, request.headers()) {
        return net::respond_text(StatusCode::FORBIDDEN, cause);
    }
    if spec.script == Script::Viewed {
        return viewed::serve(gateway, site, &spec, request).await;
    }
    let is_ours = spec.script != Script::None || !matches!(spec.content, Content::Proxy(_));
    let tag = || inject::Tag::wanted(&spec, &request, || parent_origins(gateway, &spec.app));
    match (request.uri().path(), &spec.content) {
        ("/_embed/config.json", _) if is_ours => {
            let mut response =
                net::respond_json(&EmbedConfig { origins: parent_origins(gateway, &spec.app), files: true });
            response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
            response
        }
        (_, Content::Sketch) => embedded_page(&request, &SKETCH_FILES, SKETCH_POLICY),
        (_, Content::Diagram) => embedded_page(&request, &DIAGRAM_FILES, SKETCH_POLICY),
        (_, Content::Viewer) => embedded_page(&request, &VIEWER_FILES, VIEWER_POLICY),
        (path, _) if is_ours && INJECTED_FILES.iter().any(|(name, _)| *name == path) => {
            embedded_page(&request, &INJECTED_FILES, SKETCH_POLICY)
        }
        (_, Content::Folder(folder)) => folder::serve(folder, tag(), request).await,
        (_, Content::Proxy(target)) => proxy::forward(gateway, site, target, tag(), request).await,
    }
}

/// The origins of the panels that show an app.
fn parent_origins(gateway: &Gateway, app: &str) -> Vec<String> {
    let windows = gateway.apps.windows.borrow();
    let origins = windows.iter().filter_map(|window| window.panels.get(app)?.state.origin.clone());
    // One pattern that a page cannot read would shut out every window.
    origins.filter(|origin| origin.contains("://")).collect::<BTreeSet<_>>().into_iter().collect()
}
