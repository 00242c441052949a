//! What the stand-in apps offer: 60 tools each, of about the size and shape of a real app's.

use std::sync::LazyLock;

use serde_json::{Value, json};

pub const APPS: [&str; 5] = ["vector", "photo", "light", "film", "effect"];
/// A sixth endpoint that offers all tools under their merged names, so that "no gateway" needs no client of its own.
pub const MERGED: &str = "merged";

/// Answers with `<app>:<text>`, which shows that the right app got the right arguments.
pub const ECHO: &str = "echo";
/// Answers as `ECHO` does, and adds `IMAGE`.
pub const RENDER: &str = "render_preview";

/// A PNG of 4 MiB in base64. It is noise, so that a lost or moved chunk shows.
pub static IMAGE: LazyLock<String> = LazyLock::new(|| {
    const SIDE: u32 = 1024;
    let noise = std::iter::successors(Some(1_u64), |n| Some(n.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)));
    let pixels: Vec<u8> = noise.take((3 * SIDE * SIDE) as usize).map(|n| (n >> 56) as u8).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).expect("the pixels fit the size");
    base64_simd::STANDARD.encode_to_string(file)
});

const TOOLS_PER_APP: usize = 60;
const NOUNS: [&str; 10] = ["layer", "path", "mask", "text", "group", "clip", "effect", "guide", "swatch", "page"];
const VERBS: [&str; 6] = ["create", "inspect", "update", "move", "duplicate", "delete"];

/// One app's tools, each name behind `prefix`.
pub fn list(prefix: &str) -> Vec<Value> {
    let text = json!({"text": {"type": "string", "description": "Comes back in the result."}});
    let measured = [ECHO, RENDER].map(|name| tool(prefix, name, "Answers with the given text.", text.clone(), "text"));
    let others = NOUNS.iter().flat_map(|noun| VERBS.map(|verb| editing_tool(prefix, noun, verb)));
    measured.into_iter().chain(others).take(TOOLS_PER_APP).collect()
}

/// All apps' tools as a gateway names them.
pub static MERGED_LIST: LazyLock<Vec<Value>> =
    LazyLock::new(|| APPS.iter().flat_map(|app| list(&format!("{app}_"))).collect());

fn editing_tool(prefix: &str, noun: &str, verb: &str) -> Value {
    let description = format!("Use this to {verb} a {noun} in the active document. Returns its id and new bounds.");
    let properties = json!({
        "id": {"type": "string", "description": format!("The {noun}'s id, from {noun}_inspect.")},
        "position": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
        "opacity": {"type": "number", "minimum": 0, "maximum": 1},
        "blend": {"type": "string", "enum": ["normal", "multiply", "screen", "overlay"]},
    });
    tool(prefix, &format!("{noun}_{verb}"), &description, properties, "id")
}

fn tool(prefix: &str, name: &str, description: &str, properties: Value, required: &str) -> Value {
    json!({
        "name": format!("{prefix}{name}"),
        "title": name.replace('_', " "),
        "description": description,
        "inputSchema": {"type": "object", "properties": properties, "required": [required]},
        "annotations": {"readOnlyHint": false, "destructiveHint": false, "idempotentHint": false, "openWorldHint": false},
    })
}
