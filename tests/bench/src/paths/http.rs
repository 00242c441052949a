//! Calls over HTTP in each era and through `craft_call`. The peers and the floor are called directly, in the older era.

use std::{net::Ipv4Addr, time::Instant};

use anyhow::Result;
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
};

use super::{Bench, Load, loads};
use crate::{
    interfaces::http::{Client, stateless},
    ratios::{Ratios, Who},
    scenarios::{self, median_time, milliseconds},
    subject::Kind,
    upstream::tools::APPS,
};

const IN_FLIGHT: usize = 32;
const CALLS_EACH: usize = 200;

#[derive(Clone, Copy)]
enum Way {
    Older,
    Stateless,
    CraftCall,
}

const WAYS: [(Way, &str); 3] =
    [(Way::Older, "HTTP, older era"), (Way::Stateless, "HTTP, 2026-07-28"), (Way::CraftCall, "craft_call")];

pub async fn measure(bench: &Bench<'_>, ratios: &mut Ratios) -> Result<()> {
    for subject in bench.turns(bench.subjects).filter(|subject| subject.kind != Kind::Direct) {
        let running = subject.start(bench.upstream)?;
        let session = scenarios::ready(&running).await?;
        let is_ours = subject.kind == Kind::Ours;
        let who = match subject.kind {
            Kind::Ours => Who::Ours,
            Kind::Copier => Who::Floor(subject.kind.title().into()),
            peer => Who::Peer(peer.title().into()),
        };
        let mut figures = Vec::new();
        for (way, title) in WAYS {
            if is_ours || figures.is_empty() {
                figures = way.measure(&session).await?;
            }
            figures.iter().for_each(|(name, time)| ratios.note(&format!("{title}: {name}"), &who, *time, "ms"));
        }
    }
    Ok(())
}

impl Way {
    async fn measure(self, session: &Client) -> Result<Vec<(&'static str, f64)>> {
        self.crowd(session).await?;
        let mut figures = vec![("6,400 small calls, 32 at once", self.crowd(session).await?)];
        for load in loads() {
            let (mut client, params) = self.prepare(session, &load).await?;
            let time = median_time(load.count, async |_| call(&mut client, &params, &load).await).await?;
            figures.push((load.name, time));
        }
        Ok(figures)
    }

    async fn crowd(self, session: &Client) -> Result<f64> {
        let mut workers = JoinSet::new();
        let began = Instant::now();
        for _ in 0..IN_FLIGHT {
            let [load, ..] = loads();
            let (mut client, params) = self.prepare(session, &load).await?;
            workers.spawn(async move {
                for _ in 0..CALLS_EACH {
                    call(&mut client, &params, &load).await?;
                }
                anyhow::Ok(())
            });
        }
        workers.join_all().await.into_iter().collect::<Result<()>>()?;
        Ok(milliseconds(began.elapsed()))
    }

    async fn prepare(self, session: &Client, load: &Load) -> Result<(Client, String)> {
        let mut client = session.another().await?;
        let params = match self {
            Self::Older => load.params(),
            Self::Stateless => stateless(&mut client, load.params())?,
            Self::CraftCall => {
                let input = json!({"app": APPS[0], "tool": load.tool, "arguments": {"text": load.text}});
                json!({"name": "craft_call", "arguments": input})
            }
        };
        Ok((client, params.to_string()))
    }
}

async fn call(client: &mut Client, params: &str, load: &Load) -> Result<f64> {
    let reply = client.request("tools/call", params).await?;
    let took = milliseconds(reply.took);
    load.check(&reply.result()?).map(|()| took)
}

/// The floor: each connection to `port` gets one to `upstream`.
pub async fn copy_between(port: u16, upstream: u16) -> Result<()> {
    const BUFFER: usize = 256 * 1024;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    loop {
        let (mut near, _) = listener.accept().await?;
        let mut far = TcpStream::connect((Ipv4Addr::LOCALHOST, upstream)).await?;
        near.set_nodelay(true).and(far.set_nodelay(true))?;
        tokio::spawn(
            async move { tokio::io::copy_bidirectional_with_sizes(&mut near, &mut far, BUFFER, BUFFER).await },
        );
    }
}
