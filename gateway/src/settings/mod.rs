//! A settings file with named entries: an agent's, or our own config. It is the user's, so all of it but the one
//! entry stays byte for byte.

mod json;
mod toml;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Map, Value};

pub use self::toml::{BACKSLASH_ADVICE, fault as toml_fault};
use crate::home::{Flush, write_atomic_with};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const SYMLINK_DEPTH: usize = 40;

#[derive(Clone, Copy)]
pub enum Format {
    /// With comments and trailing commas.
    Json,
    /// Claude Code's. It starts afresh on a file that is anything less, even an empty one.
    StrictJson,
    Toml,
}

/// Why a text cannot be parsed. It never quotes the text, which may hold a secret.
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    pub fn at(text: &[u8], offset: usize, cause: impl ToString) -> Self {
        Self { line: line_at(text, offset), cause: cause.to_string() }
    }

    /// Names what came along from a web page or a word processor, which the parsers' own words would not.
    fn or_pasted(self, text: &str) -> Self {
        let line = text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        let unquoted = line.split(['"', '\'']).step_by(2).collect::<String>();
        let code = unquoted.split(['#', '/']).next().unwrap_or_default();
        let cause = match code {
            _ if code.trim_start().starts_with("```") => "it has a Markdown fence; remove the ``` lines",
            _ if code.contains(['“', '”', '‘', '’']) => "it has curly quotes; type straight ones",
            _ if code.contains(['\u{a0}', '\u{200b}']) => "it has a no-break or zero-width space; type the line again",
            _ => return self,
        };
        Self { cause: cause.into(), ..self }
    }
}

pub fn parse_with_comments(text: &str) -> Result<Value, String> {
    json::parse(text).map_err(|Fault { line, cause }| format!("line {line}: {cause}"))
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|byte| **byte == b'\n').count()
}

pub struct SettingsFile {
    pub entry: Option<Value>,
    path: PathBuf,
    format: Format,
    servers_key: &'static str,
    name: String,
    /// `None` if there is no file yet.
    text: Option<String>,
    others: Value,
}

impl SettingsFile {
    pub fn read(path: &Path, format: Format, servers_key: &'static str, name: &str) -> Result<Self> {
        let mut file = Self {
            entry: None,
            path: path.into(),
            format,
            servers_key,
            name: name.into(),
            text: None,
            others: Map::new().into(),
        };
        let Some(bytes) = read_bytes(path)? else { return Ok(file) };
        let text = str::from_utf8(&bytes).map_err(|error| Fault::at(&bytes, error.valid_up_to(), "it is not UTF-8"));
        let parsed = text.and_then(|text| Ok((text.to_owned(), file.parse(text)?)));
        let (text, (entry, others)) = parsed.map_err(|Fault { line, cause }| {
            anyhow!(
                "{} cannot be parsed at line {line}: {cause}. It was left alone; mend it and try again",
                path.display()
            )
        })?;
        (file.text, file.entry, file.others) = (Some(text), entry, others);
        Ok(file)
    }

    /// Our entry, and everything else.
    fn parse(&self, text: &str) -> Result<(Option<Value>, Value), Fault> {
        let (text, key) = (text.trim_start_matches(BYTE_ORDER_MARK), self.servers_key);
        let mut settings = match self.format {
            Format::Json => json::parse(text)?,
            Format::StrictJson => json::parse_strictly(text)?,
            Format::Toml => toml::parse(text)?,
        };
        let misshapen = |start: &str, cause: String| Fault::at(text.as_bytes(), text.find(start).unwrap_or(0), cause);
        let members = settings.as_object_mut();
        let members = members.ok_or_else(|| misshapen(text.trim_start(), "it must hold one object".into()))?;
        let servers = members.entry(key).or_insert(Map::new().into()).as_object_mut();
        let servers = servers.ok_or_else(|| misshapen(key, format!("`{key}` must hold servers by name")))?;
        let entry = servers.shift_remove(&self.name);
        if servers.is_empty() {
            members.shift_remove(key);
        }
        Ok((entry, settings))
    }

    /// The file's text with the entry set, or removed.
    pub fn with_entry(&self, entry: Option<&Map<String, Value>>) -> Result<String> {
        let old = self.text.as_deref().unwrap_or_default();
        let body = old.trim_start_matches(BYTE_ORDER_MARK);
        let edited = match self.format {
            Format::Toml => toml::edit(body, self.servers_key, &self.name, entry),
            _ => json::edit(body, self.servers_key, &self.name, entry),
        };
        let intended = (entry.cloned().map(Value::from), self.others.clone());
        let edited = edited.filter(|edited| self.parse(edited).is_ok_and(|parsed| parsed == intended));
        let edited = edited.with_context(|| {
            let (path, key, name) = (self.path.display(), self.servers_key, &self.name);
            format!(
                "{path} was left alone, since more than our entry might change. Is `{key}` or `{name}` in it twice?"
            )
        })?;
        Ok([&old[..old.len() - body.len()], &edited].concat())
    }

    pub fn replace(&self, text: &str, is_shared: bool) -> Result<()> {
        let target = follow_links(&self.path);
        let mut permissions = fs::metadata(&target).ok().map(|file| file.permissions());
        ensure!(!permissions.as_ref().is_some_and(fs::Permissions::readonly), "{} is read-only", target.display());
        if let (true, None, Some(folder)) = (is_shared, &permissions, target.parent()) {
            // Unlike a user's settings, it is there to be shared.
            fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
            permissions = shared_permissions();
        }
        write_atomic_with(&target, text.as_bytes(), Flush::Now, |fresh| {
            permissions.map(|permissions| fresh.set_permissions(permissions)).transpose()?;
            let is_untouched = read_bytes(&target)?.as_deref() == self.text.as_ref().map(String::as_bytes);
            ensure!(is_untouched, "another program has just changed it; try again");
            Ok(())
        })
    }
}

fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Unlike `canonicalize`, it also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(SYMLINK_DEPTH).last().unwrap_or_default()
}

#[cfg(unix)]
fn shared_permissions() -> Option<fs::Permissions> {
    Some(std::os::unix::fs::PermissionsExt::from_mode(0o644))
}

#[cfg(not(unix))]
fn shared_permissions() -> Option<fs::Permissions> {
    None
}
