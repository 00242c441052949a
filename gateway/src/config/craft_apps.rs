//! What is known of the craft apps: their names, and how each one's CLI is pointed at a control socket.

use std::path::Path;

use super::expand;
use crate::contract::ConfigApp;
use crate::upstream::Command;

struct CraftApp {
    id: &'static str,
    title: &'static str,
    flags: &'static str,
    token_variable: Option<&'static str>,
}

const fn app(
    id: &'static str,
    title: &'static str,
    flags: &'static str,
    token_variable: Option<&'static str>,
) -> CraftApp {
    CraftApp { id, title, flags, token_variable }
}

const CRAFT_APPS: [CraftApp; 8] = [
    app("photocraft", "PhotoCraft", "--bridge 127.0.0.1:{port} --control-token-file {tokenFile}", None),
    app("vectorcraft", "VectorCraft", "--connect 127.0.0.1:{port}", None),
    app("lightcraft", "LightCraft", "--connect 127.0.0.1:{port}", None),
    app("filmcraft", "FilmCraft", "--bridge 127.0.0.1:{port}", Some("FILMCRAFT_CONTROL_TOKEN")),
    app("effectcraft", "EffectCraft", "--bridge 127.0.0.1:{port}", None),
    app("deckcraft", "DeckCraft", "--connect 127.0.0.1:{port}", None),
    app("wordcraft", "WordCraft", "--connect 127.0.0.1:{port}", Some("WORDCRAFT_CONTROL_KEY")),
    app("gridcraft", "GridCraft", "--connect {port}", Some("GRIDCRAFT_CONTROL_TOKEN")),
];

/// Only some builds of its CLI send the token, so our own child is let in without.
const OPTIONAL_TOKEN: &str = "filmcraft";

pub fn known_title(id: &str) -> Option<&'static str> {
    CRAFT_APPS.iter().find(|app| app.id == id).map(|app| app.title)
}

/// The app's command. Beside a craft app's web build, the program and its arguments may be left out.
pub fn command(id: &str, app: &ConfigApp, folder: Option<&Path>, base: &Path) -> Option<Command> {
    let cwd = app.cwd.as_ref().map(|cwd| expand(cwd, base));
    let mut command = Command { words: app.command.clone(), env: app.env.clone(), cwd, is_token_optional: false };
    if let Some(program) = command.words.first_mut().filter(|program| Path::new(program).components().count() > 1) {
        *program = expand(program, base).to_string_lossy().into_owned();
    }
    let has_build = folder.is_some() || app.url.is_some();
    if let Some(known) = CRAFT_APPS.iter().find(|known| known.id == id && has_build && app.command.len() <= 1) {
        if command.words.is_empty() {
            let name = format!("{id}-cli{}", std::env::consts::EXE_SUFFIX);
            let beside =
                folder.into_iter().flat_map(|folder| folder.ancestors().take(2)).map(|folder| folder.join(&name));
            command.words.push(
                beside.filter(|path| path.is_file()).find_map(|path| Some(path.to_str()?.into())).unwrap_or(name),
            );
        }
        command.words.extend(["mcp"].into_iter().chain(known.flags.split(' ')).map(str::to_owned));
        command.env.extend(known.token_variable.map(|name| (name.to_owned(), "{token}".to_owned())));
        command.is_token_optional = id == OPTIONAL_TOKEN;
    }
    (!command.words.is_empty()).then_some(command)
}
