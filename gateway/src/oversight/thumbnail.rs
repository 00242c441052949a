//! A small copy of a result's first image, for the timeline.

use std::io::Cursor;

use bytes::{Bytes, BytesMut};
use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use crate::contract::{Members, RawObject, RawValue};

const SIDE: u32 = 80;
/// A PNG is thinned out to about this many pixels a side, so that four by four are left for each of the thumbnail's.
const SAMPLES: usize = 4 * SIDE as usize;
/// Enough for the craft apps' largest previews.
const DECODED_BYTES: usize = 80 << 20;

pub fn of(result: RawObject) -> Option<String> {
    let bytes = decode_base64(first_image(result)?)?;
    let image = sample_png(&bytes).or_else(|| decode_whole(&bytes))?;
    let scale = f64::from(image.width().max(image.height()).max(SIDE)) / f64::from(SIDE);
    let shrink = |side: u32| ((f64::from(side) / scale) as u32).max(1);
    let small = image::imageops::thumbnail(&image, shrink(image.width()), shrink(image.height()));
    let mut png = Cursor::new(Vec::new());
    small.write_to(&mut png, ImageFormat::Png).ok()?;
    Some(format!("data:image/png;base64,{}", base64_simd::STANDARD.encode_to_string(png.get_ref())))
}

fn first_image(result: RawObject) -> Option<RawValue> {
    let blocks: Vec<Members> = result.parse::<Members>().ok()?.get("content")?.parse().ok()?;
    let is_image = |block: &Members| block.get("type").is_some_and(|kind| kind.bytes() == r#""image""#);
    blocks.into_iter().find(is_image)?.swap_remove("data")
}

/// By now nothing else holds the result, as a rule, so its own buffer is used.
fn decode_base64(data: RawValue) -> Option<BytesMut> {
    let text = match data.mentions("\\") {
        true => Bytes::from(data.text()?),
        false => data.bytes().slice_ref(data.bytes().strip_prefix(b"\"")?.strip_suffix(b"\"")?),
    };
    drop(data);
    let mut bytes = BytesMut::from(text);
    let length = base64_simd::forgiving_decode_inplace(&mut bytes).ok()?.len();
    Some(bytes.split_to(length))
}

/// Reads one row at a time, so that a large screenshot never lies in memory whole. `None` for an interlaced one.
fn sample_png(bytes: &[u8]) -> Option<RgbaImage> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok().filter(|reader| !reader.info().interlaced)?;
    reader.output_buffer_size().filter(|&size| size <= DECODED_BYTES)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let step = (width.max(height) / SAMPLES).max(1);
    let mut samples = Vec::new();
    for index in 0..height {
        let row = reader.next_row().ok()??.data();
        for pixel in row.chunks(row.len() / width).step_by(step).take_while(|_| index % step == 0) {
            match *pixel {
                [grey, alpha] => samples.extend([grey, grey, grey, alpha]),
                _ => samples.extend_from_slice(pixel),
            }
        }
    }
    RgbaImage::from_raw(width.div_ceil(step) as u32, height.div_ceil(step) as u32, samples)
}

fn decode_whole(bytes: &[u8]) -> Option<RgbaImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(DECODED_BYTES as u64);
    reader.limits(limits);
    Some(reader.decode().ok()?.into_rgba8())
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgba};

    use super::*;

    #[test]
    fn every_kind_of_image_keeps_its_shape_and_colours() {
        let halves = RgbaImage::from_fn(1001, 500, |x, _| Rgba(if x < 500 { [0, 0, 0, 255] } else { [255; 4] }));
        let halves = DynamicImage::from(halves);
        let pngs =
            [halves.to_luma8().into(), halves.to_luma_alpha16().into(), halves.to_rgb16().into(), halves.clone()];
        let jpeg = (halves.to_rgb8().into(), ImageFormat::Jpeg);
        for (original, format) in pngs.map(|png: DynamicImage| (png, ImageFormat::Png)).into_iter().chain([jpeg]) {
            let mut file = Cursor::new(Vec::new());
            original.write_to(&mut file, format).unwrap();
            assert_eq!(sample_png(file.get_ref()).is_some(), format == ImageFormat::Png);
            let data = base64_simd::STANDARD.encode_to_string(file.get_ref());
            for data in [format!("{data}\\n").replace('/', "\\/"), data] {
                let url =
                    of(RawObject::trusted(format!(r#"{{"content":[{{"type":"image","data":"{data}"}}]}}"#))).unwrap();
                let png = base64_simd::STANDARD.decode_to_vec(url.split_once(',').unwrap().1).unwrap();
                let small = decode_whole(&png).unwrap();
                assert!(matches!(small.dimensions(), (79..=80, 39..=40)), "{:?}", small.dimensions());
                assert_eq!([small[(10, 10)].0, small[(70, 30)].0], [[0, 0, 0, 255], [255; 4]]);
            }
        }
    }
}
