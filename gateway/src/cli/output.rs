use std::io;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::net::Parts;
use crate::net::lines::write_line;

/// Writes whole messages, one to a line, however the tasks that send them are cancelled.
pub struct Output {
    /// `None` asks the writer to finish.
    sender: mpsc::Sender<Option<Parts>>,
    writer: tokio::sync::Mutex<JoinHandle<io::Result<()>>>,
}

impl Output {
    pub fn new() -> Self {
        let (sender, mut receiver) = mpsc::channel::<Option<Parts>>(16);
        let writer = tokio::task::spawn_local(async move {
            let mut stdout = tokio::io::stdout();
            while let Some(Some(message)) = receiver.recv().await {
                write_line(&mut stdout, message).await?;
            }
            Ok(())
        });
        Self { sender, writer: writer.into() }
    }

    pub async fn write(&self, message: Parts) {
        _ = self.sender.send(Some(message)).await;
    }

    pub async fn finish(&self) {
        _ = self.sender.send(None).await;
        _ = (&mut *self.writer.lock().await).await;
    }
}
