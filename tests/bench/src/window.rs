//! A window with no panels. While it is linked, the gateway sends it the timeline and makes thumbnails.

use std::{net::Ipv4Addr, time::Duration};

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::watch, task::JoinHandle};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

use crate::subject::Running;

const THUMBNAIL_TIME: Duration = Duration::from_secs(5);

pub struct Window {
    has_thumbnail: watch::Receiver<bool>,
    task: JoinHandle<Result<()>>,
}

impl Window {
    /// `None` for a subject that has no windows.
    pub async fn link(running: &Running) -> Result<Option<Self>> {
        let Some(gateway) = &running.gateway else { return Ok(None) };
        let access: Value = serde_json::from_slice(&running.beside(gateway).arg("window").output()?.stdout)?;
        let key = access["key"].as_str().context("the gateway gave no window key")?;
        let port = running.endpoint.port;
        let request = ClientRequestBuilder::new(format!("ws://127.0.0.1:{port}/link").parse()?)
            .with_sub_protocol("craft-link")
            .with_sub_protocol(format!("craft-key.{key}"));
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        let (mut socket, _) = tokio_tungstenite::client_async(request, stream).await?;
        let report = json!({
            "type": "window", "contract": 1, "window": "bench", "kind": "editor", "name": "the benchmark",
            "folders": [], "panels": [], "settings": {},
        });
        socket.send(Message::text(report.to_string())).await?;
        let first = socket.next().await.context("the link ended")?;

        let (saw_thumbnail, has_thumbnail) = watch::channel(false);
        let task = tokio::spawn(async move {
            let mut next = Some(first);
            // Commands are not parsed, as this thread also makes the load.
            while let Some(message) = next {
                let command = message?.into_text()?;
                if command == r#"{"type":"ping"}"# {
                    socket.send(Message::text(r#"{"type":"pong"}"#)).await?;
                } else if command.contains(r#""thumbnail":"data:"#) {
                    saw_thumbnail.send(true)?;
                }
                next = socket.next().await;
            }
            Ok(())
        });
        Ok(Some(Self { has_thumbnail, task }))
    }

    /// Shows that the timeline was on, and that the memory for a thumbnail has been spent.
    pub async fn await_thumbnail(&mut self) -> Result<()> {
        let seen = tokio::time::timeout(THUMBNAIL_TIME, self.has_thumbnail.wait_for(|&has| has)).await;
        seen.context("the window was sent no thumbnail")?.context("the link ended").map(drop)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.task.abort();
    }
}
