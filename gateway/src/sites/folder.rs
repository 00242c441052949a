//! Serves a web build. Files go out as they are, never with a `Content-Encoding`: some builds inflate their own.

use std::path::{Component, Path, PathBuf};

use hyper::header::{self, HeaderValue};
use hyper::{Method, StatusCode};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeFile;

use super::inject::{self, Tag};
use crate::files::is_hidden;
use crate::net::{self, Body, Request, Response};

const CHUNK_BYTES: usize = 256 * 1024;

pub fn check(folder: &Path, title: &str) -> Result<(), String> {
    let advice = "Mend its `folder` in config.toml, then press Reload in the panel.";
    match (folder.is_dir(), folder.join("index.html").is_file()) {
        (false, _) => Err(format!("The folder of {title}, {}, does not exist. {advice}", folder.display())),
        (_, false) => Err(format!("The folder of {title}, {}, has no index.html. {advice}", folder.display())),
        _ => Ok(()),
    }
}

pub async fn serve(folder: &Path, tag: Option<Tag>, request: Request) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return net::respond_text(StatusCode::METHOD_NOT_ALLOWED, "A folder only takes GET.");
    }
    let path = request.uri().path();
    let wanted = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    // Some PhotoCraft builds ask for their snippets one folder too deep.
    let fallback = || resolve(folder, &format!("/snippets/{}", wanted.strip_prefix("/app/snippets/")?));
    let not_found = || net::respond_text(StatusCode::NOT_FOUND, "There is no such file.");
    let Some(file) = resolve(folder, &wanted).or_else(fallback) else { return not_found() };
    if file.is_dir() {
        // Relative, since the browser may see the site under a prefix.
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        let location = HeaderValue::try_from(format!("./{}/{query}", path.rsplit('/').next().unwrap_or_default()));
        let mut response = net::respond_empty(StatusCode::TEMPORARY_REDIRECT);
        response.headers_mut().extend(location.ok().map(|location| (header::LOCATION, location)));
        return response;
    }

    let mut request = request.map(drop);
    let tag = tag.filter(|_| file.extension().is_some_and(|extension| extension == "html" || extension == "htm"));
    if tag.is_some() {
        inject::ask_for_whole_page(request.headers_mut());
    }
    let served = ServeFile::new(file).with_buf_chunk_size(CHUNK_BYTES).try_call(request).await;
    let Ok(mut response) = served.map(|response| response.map(Body::foreign)) else { return not_found() };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    inject::into(response, tag).await
}

/// The file or folder for a URL's path, unless it is hidden or, through `..` or a link, outside the folder.
fn resolve(folder: &Path, url_path: &str) -> Option<PathBuf> {
    let is_shown =
        |path: &Path| path.components().all(|part| matches!(part, Component::Normal(name) if !is_hidden(name)));
    let relative = PathBuf::from(percent_decode_str(url_path).decode_utf8().ok()?.trim_start_matches('/'));
    let root = dunce::canonicalize(folder).ok().filter(|_| is_shown(&relative))?;
    let real = dunce::canonicalize(root.join(&relative)).ok()?;
    // The name that was asked for gives the type.
    (is_shown(real.strip_prefix(&root).ok()?) && (real.is_file() || real.is_dir())).then(|| root.join(relative))
}
