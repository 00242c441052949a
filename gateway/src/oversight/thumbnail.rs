//! A small copy of a result's first image, for the timeline.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits};

use crate::contract::{Members, RawObject};

const SIDE: u32 = 80;
/// Enough for the craft apps' largest previews.
const DECODED_BYTES: u64 = 80 << 20;

pub fn of(result: &RawObject) -> Option<String> {
    let blocks: Vec<Members> = result.parse::<Members>().ok()?.get("content")?.parse().ok()?;
    let block = blocks.iter().find(|block| block.get("type").is_some_and(|kind| kind.bytes() == r#""image""#))?;
    let bytes = base64_simd::forgiving_decode_to_vec(block.get("data")?.text()?.as_bytes()).ok()?;
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(DECODED_BYTES);
    reader.limits(limits);
    let whole = reader.decode().ok()?.into_rgba8();
    let scale = f64::from(whole.width().max(whole.height()).max(SIDE)) / f64::from(SIDE);
    let shrink = |side: u32| ((f64::from(side) / scale) as u32).max(1);
    let small = image::imageops::thumbnail(&whole, shrink(whole.width()), shrink(whole.height()));
    let mut png = Cursor::new(Vec::new());
    small.write_to(&mut png, ImageFormat::Png).ok()?;
    Some(format!("data:image/png;base64,{}", base64_simd::STANDARD.encode_to_string(png.get_ref())))
}
