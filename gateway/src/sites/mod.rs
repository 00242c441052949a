//! Pages that the gateway serves for panels. A site holds no authority: it has a port of its own, takes no key,
//! and reaches the gateway only as any page does, through its panel.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use hyper::StatusCode;
use hyper::header::{CACHE_CONTROL, HOST, HeaderValue};
use tokio::net::TcpListener;

use crate::apps::directory::SKETCH;
use crate::contract::EmbedConfig;
use crate::home::{Flush, State};
use crate::net::serve::{bind_loopback, embedded_page, serve};
use crate::net::{self, Request, Response};
use crate::server::Gateway;

const SKETCH_FILES: [(&str, &str); 3] = [
    ("/", include_str!("../../assets/sketch/index.html")),
    ("/sketch.js", include_str!("../../assets/sketch/sketch.js")),
    ("/sketch.css", include_str!("../../assets/sketch/sketch.css")),
];
const SKETCH_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:";

/// Below the range from which systems hand out ports for outgoing connections, so a remembered one stays free.
const PORTS: std::ops::Range<u16> = 21_000..32_000;

#[derive(Default)]
pub struct Sites(RefCell<HashMap<String, String>>);

impl Sites {
    /// Starts an app's site if need be, and returns its loopback URL.
    pub fn open(&self, gateway: &'static Gateway, app: &str, title: &str) -> Result<String, String> {
        if let Some(url) = self.0.borrow().get(app) {
            return Ok(url.clone());
        }
        let (listener, port) = bind(&gateway.state, app, title)?;
        let closing = gateway.life.closing();
        tokio::task::spawn_local(serve(
            listener,
            move |request| std::future::ready(handle(gateway, &request)),
            closing,
        ));
        Ok(self.0.borrow_mut().entry(app.to_owned()).or_insert(format!("http://127.0.0.1:{port}/")).clone())
    }
}

fn bind(state: &State, app: &str, title: &str) -> Result<(TcpListener, u16), String> {
    // Another port would be another origin, and the page would seem to have lost what it stored.
    if let Some(port) = state.get().site_ports.get(app).and_then(|&port| u16::try_from(port).ok()) {
        let taken = |error| {
            format!(
                "{title} keeps its data under port {port}, which cannot be used: {error}. End the program that has it, then press Reload in the panel."
            )
        };
        return Ok((bind_loopback(port).map_err(taken)?, port));
    }
    let tries = std::iter::repeat_with(|| fastrand::u16(PORTS)).take(50);
    let mut unused = tries.filter(|&port| !state.get().site_ports.values().any(|&used| used == u64::from(port)));
    let (listener, port) = unused
        .find_map(|port| Some((bind_loopback(port).ok()?, port)))
        .ok_or(format!("No port is free for {title}."))?;
    let saved = state.update(Flush::Now, |stored| _ = stored.site_ports.insert(app.to_owned(), port.into()));
    saved.map(|()| (listener, port)).map_err(|error| format!("{title} cannot start: {error:#}."))
}

fn handle(gateway: &Gateway, request: &Request) -> Response {
    let windows = gateway.apps.windows.borrow();
    let host =
        net::header_text(request.headers(), HOST).and_then(|host| net::parse_web_url(&format!("http://{host}")).ok());
    // An editor's proxy passes on the editor's own Host.
    let mut outside = windows.iter().flat_map(|window| window.outside.values().flatten());
    if !host.is_some_and(|host| net::is_loopback(&host) || outside.any(|outside| outside.host() == host.host())) {
        return net::respond_text(StatusCode::FORBIDDEN, "The Host header names no address of this site.");
    }
    if request.uri().path() != "/_embed/config.json" {
        return embedded_page(request, &SKETCH_FILES, SKETCH_POLICY);
    }
    let origins: BTreeSet<String> =
        windows.iter().filter_map(|window| window.panels.get(SKETCH)?.state.origin.clone()).collect();
    let mut response = net::respond_json(&EmbedConfig { origins: origins.into_iter().collect(), files: false });
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
