//! The editors of the VS Code family that are installed under the home folder, and their extensions.

use std::path::{Path, PathBuf};

use anyhow::Result;
use semver::Version;
use serde_json::Value;

use super::user_home;

/// The end of our extension's id, whoever publishes it.
pub const OURS: &str = ".craft-gateway";

pub struct VsCode {
    /// The folder of the default profile.
    pub profile: PathBuf,
    extensions: PathBuf,
}

impl VsCode {
    /// The first that has a profile, or else the desktop one.
    pub fn find() -> Result<Self> {
        let mut all = Self::all()?;
        Ok(all.swap_remove(all.iter().position(|editor| editor.profile.is_dir()).unwrap_or(0)))
    }

    fn all() -> Result<Vec<Self>> {
        let home = user_home()?;
        let config = dirs::config_dir().unwrap_or_default();
        let code_server = match cfg!(windows) {
            true => dirs::data_local_dir().unwrap_or_default().join("code-server").join("Data"),
            false => super::chosen_path("XDG_DATA_HOME").unwrap_or(home.join(".local/share")).join("code-server"),
        };
        let places = [
            (config.join("Code"), home.join(".vscode")),
            (config.join("Code - Insiders"), home.join(".vscode-insiders")),
            (config.join("VSCodium"), home.join(".vscode-oss")),
            (home.join(".vscode-server").join("data"), home.join(".vscode-server")),
            (code_server.clone(), code_server),
        ];
        Ok(places.map(|(data, own)| Self { profile: data.join("User"), extensions: own.join("extensions") }).into())
    }

    pub fn has_our_extension(&self) -> bool {
        !installed(&self.extensions, OURS).is_empty()
    }
}

/// An extension's folders in every editor, the newest first.
pub fn extension_folders(id: &str) -> Result<Vec<PathBuf>> {
    let home = user_home()?;
    let of_cursor = [".cursor", ".cursor-server"].map(|own| home.join(own).join("extensions"));
    let folders = VsCode::all()?.into_iter().map(|editor| editor.extensions).chain(of_cursor);
    let mut found: Vec<_> = folders.flat_map(|extensions| installed(&extensions, id)).collect();
    found.sort();
    Ok(found.into_iter().rev().map(|(_, folder)| folder).collect())
}

/// Folders are named `<id>-<version>[-<platform>]`. That of a removed extension lingers, listed in `.obsolete`.
fn installed(extensions: &Path, id_end: &str) -> Vec<(Version, PathBuf)> {
    let obsolete = std::fs::read(extensions.join(".obsolete")).unwrap_or_default();
    let obsolete: Value = serde_json::from_slice(&obsolete).unwrap_or_default();
    let version_of = |name: &str| {
        let (_, rest) = name.split_once(&format!("{id_end}-")).filter(|_| obsolete[name] != true)?;
        Version::parse(rest.split('-').next()?).ok()
    };
    let folders = extensions.read_dir().into_iter().flatten().flatten();
    folders.filter_map(|folder| Some((version_of(folder.file_name().to_str()?)?, folder.path()))).collect()
}
