//! The real binary in a throwaway home, between rmcp's own client and server.

use std::process::Stdio;
use std::sync::Arc;

use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use rmcp::model::*;
use rmcp::service::{ClientLifecycleMode, ClientServiceExt, RequestContext, RunningService};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::transport::streamable_http_server::StreamableHttpService;
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::{RoleClient, RoleServer, ServerHandler};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

const TOKEN: &str = "made-up-token";

pub struct Gateway {
    url: String,
    _process: Child,
    _home: tempfile::TempDir,
}

impl Gateway {
    pub async fn serve(attach: &[String]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_craft-gateway"));
        command.args(["serve", "--port", "0"]).args(attach.iter().flat_map(|app| ["--attach", app]));
        command
            .env_clear()
            .env("HOME", home.path())
            .env("CRAFT_HOME", home.path().join("craft"))
            .env("CRAFT_KEYCHAIN", "off")
            .env("CRAFT_MCP_TOKEN", TOKEN);
        let mut process = command.current_dir(home.path()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await.unwrap().unwrap();
        Self { url: line.strip_prefix("MCP: ").unwrap().to_owned(), _process: process, _home: home }
    }

    pub async fn client(&self, lifecycle: ClientLifecycleMode) -> RunningService<RoleClient, ()> {
        let config = StreamableHttpClientTransportConfig::with_uri(self.url.as_str()).auth_header(TOKEN);
        ().serve_with_lifecycle(StreamableHttpClientTransport::from_config(config), lifecycle).await.unwrap()
    }
}

#[derive(Clone)]
struct Ruler;

impl ServerHandler for Ruler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("ruler", "1").with_title("Ruler"))
            .with_instructions("Lengths are in millimetres.")
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let schema = object(json!({"type": "object", "properties": {"length": {"type": "number"}}}));
        let tools = vec![
            Tool::new("draw.line", "Draws a line.", schema.clone()),
            Tool::new("measure", "Measures the page.", schema),
        ];
        Ok(ListToolsResult::with_all_items(tools))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = request.arguments.unwrap_or_default();
        if arguments.keys().any(|key| key != "length") {
            return Err(ErrorData::invalid_params("Only length is known.", None));
        }
        Ok(CallToolResult::success(vec![ContentBlock::text(format!("{} {}", request.name, json!(arguments)))]).into())
    }
}

/// Starts an app on rmcp's server, and returns its URL.
pub async fn ruler() -> String {
    let service =
        StreamableHttpService::new(|| Ok(Ruler), Arc::new(LocalSessionManager::default()), Default::default());
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/mcp", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let service = TowerToHyperService::new(service.clone());
            tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    });
    url
}
