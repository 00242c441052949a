//! A result that holds a 4 MiB image, one call at a time.

use anyhow::{Result, ensure};

use super::{Figures, Metric, checked_call, median_time};
use crate::{
    interfaces::http::Client,
    upstream::tools::{IMAGE, RENDER},
};

pub const TIME: Metric = Metric { key: "imageMillis", heading: "4 MiB result, ms", more_is_better: false, goal: 3.0 };

pub async fn measure(client: &mut Client, figures: &mut Figures) -> Result<()> {
    let time = median_time(24, async |number| {
        let (result, took) = checked_call(client, RENDER, number).await?;
        let image = &result["content"][1];
        ensure!(image["data"] == *IMAGE && image["mimeType"] == "image/png", "the image did not arrive whole");
        Ok(took)
    });
    figures.push((TIME, time.await?));
    Ok(())
}
