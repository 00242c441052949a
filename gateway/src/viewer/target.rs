//! What the viewer may show: a server on loopback or on a host of the person's config, or a page of the workspace.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use hyper::Method;
use percent_encoding::percent_decode_str;
use url::{Position, Url};

use crate::apps::PanelRef;
use crate::apps::directory::WEB;
use crate::files::{Intent, Scope};
use crate::net::{self, Body, Pool, SendError, dial};
use crate::server::Gateway;
use crate::sites::Content;
use crate::text::one_line;
use crate::upstream::is_control_port;

const PROBE_TIME: Duration = Duration::from_secs(10);
const PROBE_BYTES: usize = 1024;
const SCANNED_BYTES: u64 = 1024 * 1024;

pub struct Target {
    /// The server's or the folder's URL, ending in a slash.
    pub root: Url,
    /// The page's path, query and fragment, from the root.
    pub path: String,
}

/// An entry of `web.hosts`.
#[derive(PartialEq)]
pub struct Host {
    name: url::Host,
    port: Option<u16>,
}

impl Host {
    pub fn parse(text: &str) -> Option<Self> {
        let split = text.rsplit_once(':').and_then(|(name, port)| Some((name, Some(port.parse().ok()?))));
        let (name, port) = split.unwrap_or((text, None));
        Some(Self { name: url::Host::parse(name).ok().filter(|_| !name.contains('*'))?, port })
    }

    fn has(&self, url: &Url) -> bool {
        url.host().is_some_and(|host| host.to_owned() == self.name)
            && self.port.is_none_or(|port| url.port_or_known_default() == Some(port))
    }
}

impl Target {
    /// Reads what an agent or the person typed. A relative path is taken from the folder that holds `near`.
    pub fn read(gateway: &Gateway, panel: &PanelRef, text: &str, near: Option<&Path>) -> Result<Self, String> {
        let text = text.trim();
        let target = match as_server(text) {
            Some(url) => url.and_then(|url| {
                check_server(gateway, &url)?;
                let root = Url::parse(&url.origin().ascii_serialization()).map_err(|error| error.to_string())?;
                Ok(Self { root, path: url[Position::BeforePath..][1..].into() })
            }),
            None => Self::file(&panel.with_window(gateway, |window| Scope::of_window(gateway, window))?, text, near),
        };
        target.map_err(|cause| format!("That cannot be viewed: {cause}."))
    }

    fn file(scope: &Scope, text: &str, near: Option<&Path>) -> Result<Self, String> {
        let (path, rest) = text.split_at(text.find(['?', '#']).unwrap_or(text.len()));
        let from_url =
            Url::parse(path).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
        let path = from_url.as_ref().map_or(path.into(), |path| path.to_string_lossy());
        let mut place = scope.locate(&path, near, Intent::Read)?;
        if place.absolute().is_dir() {
            place = scope.locate(&place.absolute().join("index.html").to_string_lossy(), None, Intent::Read)?;
        }
        let file = place.absolute();
        if !file.is_file() || !file.extension().is_some_and(|kind| kind == "html" || kind == "htm") {
            return Err(format!("{} is neither a URL nor an HTML file of the workspace", one_line(&place.path, 200)));
        }
        let folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(&place.root));
        let folder = folders.take(1 + levels_climbed(&file)).last().unwrap_or(&place.root);
        let urls = Url::from_directory_path(folder).ok().zip(Url::from_file_path(&file).ok());
        let (root, page) = urls.ok_or("its path has no URL")?;
        Ok(Self { path: format!("{}{rest}", &page.as_str()[root.as_str().len()..]), root })
    }

    pub fn url(&self) -> String {
        format!("{}{}", self.root, self.path)
    }

    pub fn content(&self) -> Content {
        self.root
            .to_file_path()
            .ok()
            .filter(|_| self.is_file())
            .map_or(Content::Proxy(self.root.clone()), Content::Folder)
    }

    pub fn name(&self) -> String {
        match self.content() {
            Content::Folder(folder) => folder.display().to_string(),
            _ => self.root.origin().ascii_serialization(),
        }
    }

    fn is_file(&self) -> bool {
        self.root.scheme() == "file"
    }

    /// Refuses a server that is down, or that says it is an editor or a gateway. Behind a proxy, an editor's own
    /// port is not the one in its origin, and nothing else gives it away.
    pub async fn probe(&self) -> Result<(), String> {
        let Some(url) = self.root.join("healthz").ok().filter(|url| !self.is_file() && net::is_loopback(url)) else {
            return Ok(());
        };
        let request = dial::request(Method::GET, &url).body(Body::default()).map_err(|error| error.to_string())?;
        let ask = async {
            match Pool::default().send(request, async || dial::dial(&url).await).await {
                Ok(mut reply) => Ok(reply.read(PROBE_BYTES).await.unwrap_or_default()),
                Err(SendError::Lost) => Ok(Default::default()),
                Err(SendError::NotSent(_)) => {
                    Err(format!("Nothing answers at {}. Start its server first.", self.name()))
                }
            }
        };
        // A busy editor is silent too.
        let silent = |_| format!("{url} gave no answer in {} s. Try again; any status will do.", PROBE_TIME.as_secs());
        let health = tokio::time::timeout(PROBE_TIME, ask).await.map_err(silent)?;
        let health: serde_json::Value = serde_json::from_slice(&health?).unwrap_or_default();
        match ["lastHeartbeat", "craft"].iter().any(|mark| health.get(mark).is_some()) {
            true => Err("That cannot be viewed: it is an editor's or a gateway's own port.".into()),
            false => Ok(()),
        }
    }
}

/// `None` for a path. As in a browser's address bar, `localhost` and anything with a port need no scheme.
fn as_server(text: &str) -> Option<Result<Url, String>> {
    if text.contains("://") && !text.starts_with("file:") && text.find("://") < text.find('/') {
        return Some(net::parse_web_url(text));
    }
    let url = net::parse_web_url(&format!("http://{text}")).ok().filter(|_| !text.starts_with(['/', '\\', '.']))?;
    (url.port().is_some() || url.host_str() == Some("localhost")).then_some(Ok(url))
}

fn check_server(gateway: &Gateway, url: &Url) -> Result<(), String> {
    let windows = gateway.apps.windows.borrow();
    if !net::is_loopback(url) && !windows.config.web_hosts.iter().any(|host| host.has(url)) {
        let host = one_line(url.host_str().unwrap_or_default(), 100);
        return Err(format!("{host} is not loopback, and the user has not named it under web.hosts in config.toml"));
    }
    // On any host, since a name in the config may lead back to this machine.
    let port = url.port_or_known_default().unwrap_or_default();
    if port == gateway.port || gateway.sites.has_port(port) || is_control_port(port) {
        return Err(format!("port {port} is one of the gateway's own"));
    }
    let origins = windows.iter().flat_map(|window| window.panels.values()).flat_map(|panel| &panel.state.origin);
    let is_editor = |editor: Url| {
        editor.port_or_known_default() == Some(port) && (editor.host() == url.host() || net::is_this_machine(url))
    };
    match origins.filter_map(|origin| net::parse_web_url(origin).ok()).any(is_editor) {
        true => Err(format!("port {port} is the editor's own")),
        false => Ok(()),
    }
}

/// A viewed site answers only while a viewer is open, and while what it stands for may still be viewed.
pub fn check_request(gateway: &Gateway, content: &Content, url_path: &str) -> Result<(), String> {
    let windows = gateway.apps.windows.borrow();
    let mut viewers = windows.iter().filter(|window| window.panels.contains_key(WEB)).peekable();
    viewers.peek().ok_or("The web viewer is not open.")?;
    match content {
        Content::Folder(folder) => {
            let file = folder.join(percent_decode_str(url_path).decode_utf8_lossy().trim_start_matches('/'));
            let lends = |window| Scope::of_window(gateway, window).locate(&file.to_string_lossy(), None, Intent::Read);
            viewers.any(|window| lends(window).is_ok()).then_some(()).ok_or("That file is not shared.".into())
        }
        Content::Proxy(url) => check_server(gateway, url).map_err(|cause| format!("That cannot be viewed: {cause}.")),
        _ => Ok(()),
    }
}

/// The longest run of `../` in a page. Its site is the smallest folder that holds all that it names.
fn levels_climbed(file: &Path) -> usize {
    let mut page = Vec::new();
    _ = std::fs::File::open(file).and_then(|file| file.take(SCANNED_BYTES).read_to_end(&mut page));
    let run = |link: &[u8]| link.chunks(3).take_while(|step| step == b"../").count();
    page.split(|byte| b"\"'(=".contains(byte)).map(run).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_told_from_a_path() {
        for (text, server) in [
            ("localhost:5173/a?b#c", Some("http://localhost:5173/a?b#c")),
            ("[::1]:81", Some("http://[::1]:81/")),
            ("https://example.test", Some("https://example.test/")),
            ("index.html", None),
            ("docs/a.html?from=http://b", None),
            ("/localhost/a.html", None),
            ("file:///a/b.html", None),
        ] {
            assert_eq!(as_server(text).map(|url| url.unwrap().to_string()).as_deref(), server, "{text}");
        }
        assert!(as_server("ftp://localhost/").unwrap().is_err());
    }

    #[test]
    fn a_host_matches_whole_and_with_its_port() {
        let has = |host, url| Host::parse(host).unwrap().has(&Url::parse(url).unwrap());
        assert!(has("Dev.test", "https://dev.test:8443/") && has("dev.test:443", "https://dev.test/"));
        assert!(!has("dev.test", "http://a.dev.test/") && !has("dev.test:81", "http://dev.test/"));
        assert!(["http://dev.test", "*.test", "dev.test/a", ""].into_iter().all(|host| Host::parse(host).is_none()));
    }
}
