//! `craft-gateway call`, beside the least program that does the same: this one, given the port and the token.

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, TcpStream},
    process::Stdio,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{Bench, loads};
use crate::{
    ratios::{Ratios, Who},
    scenarios::{self, median_time, milliseconds},
    subject::TOKEN,
};

pub async fn measure(bench: &Bench<'_>, ratios: &mut Ratios) -> Result<()> {
    let running = bench.ours()?.start(bench.upstream)?;
    scenarios::ready(&running).await?;
    let contenders = [Who::Ours, Who::Floor("a program that only posts the call".into())];
    for who in bench.turns(&contenders) {
        for load in loads() {
            let params = load.params();
            let (mut command, input) = if *who == Who::Ours {
                let mut command = running.beside(bench.gateway);
                command.args(["call", "--json", params["name"].as_str().unwrap_or_default(), "-"]);
                (command, params["arguments"].to_string())
            } else {
                let mut command = running.beside(&std::env::current_exe()?);
                command.arg(format!("--post-once={}", running.endpoint.port));
                (command, json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).to_string())
            };
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
            let time = median_time(load.count.min(100), async |_| {
                let began = Instant::now();
                let mut child = command.spawn()?;
                child.stdin.take().expect("stdin is piped").write_all(input.as_bytes())?;
                let output = child.wait_with_output()?;
                let took = milliseconds(began.elapsed());
                ensure!(output.status.success(), "the command failed");
                let printed: Value = serde_json::from_slice(&output.stdout)?;
                load.check(printed.get("result").unwrap_or(&printed)).map(|()| took)
            });
            ratios.note(&format!("CLI: {}", load.name), who, time.await?, "ms");
        }
    }
    Ok(())
}

/// Posts stdin, and prints the body of the reply.
pub fn post_once(port: u16) -> Result<()> {
    let body = io::read_to_string(io::stdin())?;
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    let head = format!(
        "POST /mcp HTTP/1.0\r\nhost: 127.0.0.1:{port}\r\nauthorization: Bearer {TOKEN}\r\n\
         content-type: application/json\r\naccept: application/json\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all((head + &body).as_bytes())?;
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply)?;
    let end = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").context("the reply has no body")?;
    Ok(io::stdout().write_all(&reply[end + 4..])?)
}
