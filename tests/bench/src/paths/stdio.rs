//! `craft-gateway stdio` beside two other bridges. All stand before the same running gateway.

use std::time::Instant;

use anyhow::Result;

use super::{Bench, loads};
use crate::{
    interfaces::stdio::Client,
    ratios::{Ratios, Who},
    scenarios::{self, median_time, milliseconds},
    subject::on_path,
};

const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules");

pub async fn measure(bench: &Bench<'_>, ratios: &mut Ratios) -> Result<()> {
    let running = bench.ours()?.start(bench.upstream)?;
    scenarios::ready(&running).await?;
    let url = format!("http://127.0.0.1:{}/mcp", running.endpoint.port);
    let header = format!("Authorization: Bearer {}", running.endpoint.token);
    let node = on_path("node").ok_or(anyhow::anyhow!("install Node.js"))?;
    let supergateway = format!("{PACKAGES}/supergateway/dist/index.js");
    let remote = format!("{PACKAGES}/mcp-remote/dist/proxy.js");
    let bridges = [
        (Who::Ours, bench.gateway, vec!["stdio"]),
        (
            Who::Peer("supergateway".into()),
            &node,
            vec![&supergateway, "--streamableHttp", &url, "--header", &header, "--logLevel", "none"],
        ),
        (
            Who::Peer("mcp-remote".into()),
            &node,
            vec![&remote, &url, "--header", &header, "--transport", "http-only", "--silent"],
        ),
    ];
    for (who, program, args) in bench.turns(&bridges) {
        let began = Instant::now();
        let mut client = Client::open(running.beside(program).args(args))?;
        ratios.note("stdio: start and initialize", who, milliseconds(began.elapsed()), "ms");
        for load in loads() {
            let params = load.params().to_string();
            let time = median_time(load.count / 2, async |_| {
                let (result, took) = client.request("tools/call", &params)?;
                load.check(&result).map(|()| milliseconds(took))
            });
            ratios.note(&format!("stdio: {}", load.name), who, time.await?, "ms");
        }
        ratios.note("stdio: peak memory", who, client.process.mebibytes("VmHWM")?, "MiB");
    }
    Ok(())
}
