//! A minimal old-era client of a program that serves MCP on its pipes, with one request at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::http::REVISION;
use crate::process::Process;

pub struct Client {
    pub process: Process,
    output: BufReader<ChildStdout>,
    last_id: u64,
}

impl Client {
    pub fn open(command: &mut Command) -> Result<Self> {
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let output = BufReader::with_capacity(1 << 16, process.0.stdout.take().expect("stdout is piped"));
        let mut client = Self { process, output, last_id: 0 };
        let identity = json!({"name": "bench", "version": "0"});
        let params = json!({"protocolVersion": REVISION, "capabilities": {}, "clientInfo": identity});
        client.request("initialize", &params.to_string())?;
        client.write("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}\n")?;
        Ok(client)
    }

    /// The result, and the time until its last byte.
    pub fn request(&mut self, method: &str, params: &str) -> Result<(Value, Duration)> {
        self.last_id += 1;
        let id = self.last_id;
        let line = format!("{{\"jsonrpc\":\"2.0\",\"id\":{id},\"method\":\"{method}\",\"params\":{params}}}\n");
        let sent = Instant::now();
        self.write(&line)?;
        loop {
            let mut line = Vec::new();
            ensure!(self.output.read_until(b'\n', &mut line)? > 0, "it ended without an answer to {method}");
            let took = sent.elapsed();
            let mut message: Value = serde_json::from_slice(&line)?;
            if message["id"] == id {
                ensure!(message["result"].is_object(), "{method} got {:.300}", message.to_string());
                return Ok((message["result"].take(), took));
            }
        }
    }

    fn write(&mut self, line: &str) -> Result<()> {
        Ok(self.process.0.stdin.as_mut().expect("stdin is piped").write_all(line.as_bytes())?)
    }
}
