//! Installs skills for Claude Code. Each ends with a hash of its text, which tells our copy from an edited one.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::folder::{Folder, Found};
use crate::apps;
use crate::contract::WrittenFiles;
use crate::resources::provider;
use crate::server::Gateway;
use crate::text::fingerprint;

type Skill = (&'static str, &'static str);

const VALIDATE_UI: Skill = ("craft-validate-ui", include_str!("skills/validate-ui.md"));
const OWN: [Skill; 3] =
    [("craft-apps", include_str!("skills/apps.md")), ("craft-files", include_str!("skills/files.md")), VALIDATE_UI];
const SEAL: &str = "\n<!-- craft-gateway skill 1 ";

pub fn install(gateway: &Gateway, workspace: &Path) -> Result<WrittenFiles> {
    let folder = Folder::open(workspace)?;
    let statuses = apps::for_agent(gateway, Some(workspace));
    let added =
        statuses.iter().filter_map(|status| provider::of(gateway, &status.app)).flat_map(|(own, _)| own.skills());
    let skills: BTreeMap<_, _> = OWN.iter().chain(added).copied().collect();
    let is_unedited = |present: &str| present.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == present);
    let files = skills.into_iter().map(|(name, text)| folder.put(&path(name), &sealed(text), is_unedited));
    Ok(WrittenFiles { files: files.collect::<Result<_>>()? })
}

/// The skill's instructions: the workspace's copy if it has one.
pub fn for_validation(workspace: &Path) -> String {
    let (name, own) = VALIDATE_UI;
    let text = match Folder::open(workspace).and_then(|folder| folder.read(&path(name))) {
        Ok(Found::Text(text)) => text,
        _ => own.into(),
    };
    text.split(SEAL).next().unwrap_or_default().into()
}

fn path(name: &str) -> String {
    format!(".claude/skills/{name}/SKILL.md")
}

fn sealed(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    format!("{text}{SEAL}{} -->\n", fingerprint(&text, 16))
}
