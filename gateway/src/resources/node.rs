//! Building nodes, and cutting a long list of them into pages.

use crate::contract::{ResourceAction, ResourceIcon, ResourceNode};
use crate::text::{clip, one_line};

const PAGE: usize = 200;

impl ResourceNode {
    pub fn leaf(key: impl Into<String>, label: impl AsRef<str>, icon: ResourceIcon) -> Self {
        Self {
            key: key.into(),
            label: one_line(label.as_ref(), 200),
            icon,
            description: None,
            tooltip: None,
            problem: None,
            has_children: false,
            actions: Vec::new(),
            page: None,
        }
    }

    pub fn branch(key: impl Into<String>, label: impl AsRef<str>, icon: ResourceIcon) -> Self {
        Self { has_children: true, ..Self::leaf(key, label, icon) }
    }

    pub fn folder(key: &str, label: &str, count: usize) -> Self {
        Self { description: Some(count.to_string()), ..Self::branch(key, label, ResourceIcon::Folder) }
    }

    pub fn problem(label: impl AsRef<str>, cause: impl AsRef<str>) -> Self {
        let node = Self::leaf(format!("!{}", label.as_ref()), label, ResourceIcon::Problem);
        Self { problem: Some(clip(cause.as_ref(), 1000)), ..node.described(cause) }
    }

    /// The start of `text` goes beside the label, and more of it into the tooltip.
    pub fn described(self, text: impl AsRef<str>) -> Self {
        let text = Some(text.as_ref().trim()).filter(|text| !text.is_empty());
        Self { description: text.map(|text| one_line(text, 100)), tooltip: text.map(|text| clip(text, 1000)), ..self }
    }

    pub fn with_action(mut self, action: ResourceAction) -> Self {
        self.actions.push(action);
        self
    }
}

/// One page of `nodes`; or with no page named, a node for each if there are several.
pub fn paged(mut nodes: Vec<ResourceNode>, page: Option<u64>) -> Vec<ResourceNode> {
    if nodes.len() > PAGE {
        nodes.sort_by(|left, right| natord::compare_ignore_case(&left.label, &right.label));
    }
    let stand_in = |(page, nodes): (u64, &[ResourceNode])| {
        let label = format!("{} – {}", clip(&nodes[0].label, 60), clip(&nodes[nodes.len() - 1].label, 60));
        ResourceNode { page: Some(page), ..ResourceNode::branch(page.to_string(), label, ResourceIcon::Folder) }
    };
    match page {
        Some(page) => nodes.into_iter().skip((page as usize).saturating_mul(PAGE)).take(PAGE).collect(),
        None if nodes.len() > PAGE => (0..).zip(nodes.chunks(PAGE)).map(stand_in).collect(),
        None => nodes,
    }
}
