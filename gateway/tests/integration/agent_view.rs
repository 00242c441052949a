//! Pins what agents see: the tool list, the built-in tools' results, and the error texts.

use rmcp::model::{CallToolRequestParams, ProtocolVersion, object};
use rmcp::service::{ClientLifecycleMode, RunningService, ServiceError};
use serde_json::{Value, json};

use crate::support::{Gateway, ruler};

type Client = RunningService<rmcp::RoleClient, ()>;

/// A client of each era, on a gateway with one working app.
async fn clients() -> (Gateway, [Client; 2]) {
    let gateway = Gateway::serve(&[format!("ruler={}", ruler().await)]).await;
    let stateless = ClientLifecycleMode::Discover { preferred_versions: vec![ProtocolVersion::V_2026_07_28] };
    let clients = [gateway.client(ClientLifecycleMode::Initialize).await, gateway.client(stateless).await];
    transcript(&clients, &[("craft_open", json!({"app": "ruler"}))]).await;
    (gateway, clients)
}

/// Makes the calls with both clients, which must be told the same.
async fn transcript(clients: &[Client; 2], calls: &[(&'static str, Value)]) -> String {
    let mut transcript = String::new();
    for (name, arguments) in calls {
        let mut answers = Vec::new();
        for client in clients {
            answers.push(
                match client
                    .call_tool(CallToolRequestParams::new(*name).with_arguments(object(arguments.clone())))
                    .await
                {
                    Ok(result) => {
                        let flag = if result.is_error == Some(true) { "[isError] " } else { "" };
                        format!("{flag}{}", result.content[0].as_text().unwrap().text)
                    }
                    Err(ServiceError::McpError(error)) => format!("[{}] {}", error.code.0, error.message),
                    Err(other) => panic!("{other}"),
                },
            );
        }
        assert_eq!(answers[0], answers[1]);
        transcript += &format!("> {name} {arguments}\n{}\n\n", answers[0]);
    }
    transcript
}

#[tokio::test]
async fn tool_list() {
    let (_gateway, [older, newer]) = clients().await;
    let tools = older.list_all_tools().await.unwrap();
    assert_eq!(tools, newer.list_all_tools().await.unwrap());
    let built_in: Vec<_> = tools.iter().filter(|tool| tool.name.starts_with("craft_")).collect();
    assert!(json!(built_in).to_string().len() < 5000);
    insta::assert_snapshot!(format!(
        "{:#}",
        json!({"instructions": older.peer_info().unwrap().instructions, "tools": tools})
    ));
}

#[tokio::test]
async fn results() {
    let (_gateway, clients) = clients().await;
    let calls = [
        ("craft_apps", json!({})),
        ("craft_open", json!({"app": "ruler"})),
        ("ruler_draw_line", json!({"length": 5})),
        ("craft_call", json!({"app": "ruler", "tool": "draw.line", "arguments": {"length": 5}})),
        ("craft_find", json!({"query": "draw some lines"})),
        ("craft_find", json!({"query": "zebra", "app": "ruler"})),
    ];
    insta::assert_snapshot!(transcript(&clients, &calls).await);
}

#[tokio::test]
async fn near_misses() {
    let (_gateway, clients) = clients().await;
    let misses = [
        json!({"app": "Ruler", "tool": "draw_line", "args": {"length": 5}}),
        json!({"app": "ruler", "tool": "ruler_draw_line", "arguments": "{\"length\":5}"}),
        json!({"app": null, "tool": "mcp__craft__ruler_draw_line", "params": {"length": 5}}),
        json!({"app": "ruler", "tool": "draw.line", "length": 5}),
        json!({"appId": " ruler ", "name": "drawLine", "input": {"length": 5}}),
    ];
    for miss in misses {
        let said = transcript(&clients, &[("craft_call", miss)]).await;
        assert!(said.ends_with("\ndraw.line {\"length\":5}\n\n"), "{said}");
    }
    let said = transcript(
        &clients,
        &[("craft_open", json!({"name": "RULER"})), ("craft_find", json!({"q": "measure", "app": null}))],
    )
    .await;
    assert!(said.contains("Ruler is open") && said.contains(r#""tool":"measure""#), "{said}");
}

#[tokio::test]
async fn errors() {
    let (_gateway, clients) = clients().await;
    let calls = [
        ("craft_open", json!({})),
        ("craft_open", json!({"app": 5})),
        ("craft_open", json!({"app": "paint"})),
        ("craft_open", json!({"app": "VectorCraft"})),
        ("craft_open", json!({"app": "sketch"})),
        ("craft_call", json!({"app": "ruler"})),
        ("craft_call", json!({"app": "ruler", "tool": "measure", "arguments": [1]})),
        ("craft_call", json!({"app": "ruler", "tool": "mesure"})),
        ("craft_find", json!({"query": "star", "app": "sketch"})),
        ("craft_close", json!({})),
        ("sketch_draw_shape", json!({"shape": "star"})),
        ("ruler_erase", json!({})),
        ("ruler_measure", json!({"width": 5})),
        ("paint_fill", json!({})),
        ("fill", json!({})),
    ];
    insta::assert_snapshot!(transcript(&clients, &calls).await);
}
