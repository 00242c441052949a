//! The way to the running gateway. Every connection proves itself before a secret goes over it.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use hyper::{HeaderMap, Method};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::serve::current_project;
use crate::apps::workspace::to_text;
use crate::connections::environment;
use crate::contract::{self, ConnectionRequest, ControlRequest, Health, Token, TokenRequest};
use crate::home::{Home, Secret, State};
use crate::net::{self, Body, Parts, Pool, Reply, SendError, Sender, dial};
use crate::server::access::{local_url, proof, same_secret};
use crate::text::random_hex;

const PROOF_TIME: Duration = Duration::from_secs(3);

pub struct Client {
    pub port: u16,
    pub key: String,
    pub health: Health,
    home: Home,
    pool: Pool,
}

/// The gateway ended during a request.
#[derive(Debug)]
pub struct Gone;

impl std::fmt::Display for Gone {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the gateway went away")
    }
}

impl std::error::Error for Gone {}

impl Client {
    /// `None` when no gateway of this home answers.
    pub async fn find(home: &Home) -> Result<Option<Self>> {
        let (Some(port), Some(key)) = (State::load(home)?.port(), home.secret(Secret::WindowKey)?) else {
            return Ok(None);
        };
        // Windows takes two seconds to find a port closed.
        if cfg!(windows) && home.try_lock("gateway").is_ok_and(|free| free.is_some()) {
            return Ok(None);
        }
        Ok(connect(home, port, &key).await.ok().map(|(sender, health)| {
            let pool = Pool::default();
            pool.keep(sender, PROOF_TIME);
            Self { port, key, health, home: home.clone(), pool }
        }))
    }

    pub async fn require(home: &Home) -> Result<Self> {
        Self::find(home).await?.context("the gateway is not running. Start it with `craft-gateway serve`, or in the background with `craft-gateway open`")
    }

    pub async fn send(
        &self,
        method: Method,
        path: &str,
        secret: &str,
        headers: HeaderMap,
        body: Parts,
    ) -> Result<Reply, SendError> {
        let request = dial::request_with(method, &local_url(self.port, path), headers)
            .header(AUTHORIZATION, format!("Bearer {secret}"));
        let request = request.body(Body::from(body)).map_err(|error| SendError::NotSent(error.into()))?;
        self.pool.send(request, async || Ok(connect(&self.home, self.port, &self.key).await?.0)).await
    }

    /// Sends a control request, and returns the reply unread.
    pub async fn begin(&self, request: &ControlRequest) -> Result<Reply> {
        self.post("/control", request).await
    }

    /// Sends a request with the window key. A refusal becomes the error.
    pub async fn post(&self, path: &str, request: &impl Serialize) -> Result<Reply> {
        let headers = HeaderMap::from_iter([(CONTENT_TYPE, net::JSON.try_into()?)]);
        let sent = self.send(Method::POST, path, &self.key, headers, contract::to_json(request).into()).await;
        let mut reply = sent.map_err(|_| Gone)?;
        if !reply.status.is_success() {
            bail!("{}", String::from_utf8_lossy(&reply.read(1 << 20).await.unwrap_or_default()));
        }
        Ok(reply)
    }

    pub async fn control<T: DeserializeOwned>(&self, request: &ControlRequest) -> Result<T> {
        self.ask("/control", request).await
    }

    /// Posts JSON to a route that takes the window key, and reads the JSON answer.
    pub async fn ask<T: DeserializeOwned>(&self, path: &str, request: &impl Serialize) -> Result<T> {
        let body = self.post(path, request).await?.read(16 << 20).await.map_err(|_| Gone)?;
        Ok(serde_json::from_slice(&body)?)
    }

    /// Asked of the gateway, which may have its own from `CRAFT_MCP_TOKEN`.
    pub async fn token(&self, renew: bool) -> Result<String> {
        Ok(self
            .control::<Token>(&ControlRequest::TokenRequest(TokenRequest { renew: Some(renew), workspace: None }))
            .await?
            .token)
    }

    /// The token for an agent that the person has started in the current folder.
    pub async fn token_for_agent(&self) -> Result<String> {
        let request = TokenRequest { renew: None, workspace: current_project().map(|folder| to_text(&folder)) };
        Ok(self.control::<Token>(&ControlRequest::TokenRequest(request)).await?.token)
    }
}

async fn connect(home: &Home, port: u16, key: &str) -> Result<(Sender, Health)> {
    let nonce = random_hex::<16>();
    let url = local_url(port, &format!("/healthz?nonce={nonce}"));
    let proved = async {
        let mut sender = dial::dial(&url).await?;
        let mut response = sender.send_request(dial::request(Method::GET, &url).body(Body::default())?).await?;
        let health: Health =
            serde_json::from_slice(&net::read_body(response.body_mut(), 4096).await.unwrap_or_default())?;
        let is_ours = health.proof.as_ref().is_some_and(|given| same_secret(given, &proof(key, port, &nonce)));
        ensure!(is_ours, "the program on port {port} is not this gateway");
        offer_environment(home, &mut sender, port, key).await?;
        Ok((sender, health))
    };
    tokio::time::timeout(PROOF_TIME, proved).await?
}

/// On every new connection, since it may lead to a gateway that was started afresh by a client without our variables.
async fn offer_environment(home: &Home, sender: &mut Sender, port: u16, key: &str) -> Result<()> {
    let Some(offer) = State::load(home).ok().and_then(|state| environment::offer(&state.get())) else { return Ok(()) };
    let request = dial::request(Method::POST, &local_url(port, "/connections"));
    let request = request.header(AUTHORIZATION, format!("Bearer {key}")).header(CONTENT_TYPE, net::JSON);
    let request = request.body(contract::to_json(&ConnectionRequest::OfferEnvironment(offer)).into())?;
    sender.ready().await?;
    _ = net::read_body(sender.send_request(request).await?.body_mut(), 16 << 20).await;
    Ok(())
}
