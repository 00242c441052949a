// Generated from schema/ by `cargo run -p codegen`. Do not edit.

export type AnyDefinition =
  | AgentReport
  | AgentSetup
  | AppProxy
  | AppState
  | AppStatus
  | AppsCommand
  | Attachment
  | ByeCommand
  | ByeReason
  | ChunkHeader
  | ClosedReport
  | CompletionTarget
  | ConfigApp
  | ConfigFile
  | ControlRequest
  | CraftAppsInput
  | CraftAppsResult
  | CraftCallInput
  | CraftCallResult
  | CraftFindInput
  | CraftFindResult
  | CraftOpenInput
  | CraftOpenResult
  | DoctorCheck
  | DoctorReport
  | EmbedConfig
  | EmbedFilesReply
  | EmbedFilesRequest
  | EmbedHello
  | EmbedMcp
  | EmbedOpenFiles
  | EmbedRefused
  | EmbedSession
  | EmbedWorkspace
  | EntryState
  | Envelope
  | FileLending
  | FocusReport
  | FoundTool
  | GatewayStatus
  | GreetingMeta
  | HandedFile
  | Health
  | JoinRequest
  | JsonObject
  | JsonRpcVersion
  | JsonValue
  | KnownPageState
  | LinkCommand
  | LinkReport
  | ListOffer
  | ListPage
  | ListenFilter
  | LocateCommand
  | LocatedReport
  | NoteAction
  | OpenCommand
  | PageState
  | PageToPanel
  | PanelAction
  | PanelMcp
  | PanelNote
  | PanelPhase
  | PanelReport
  | PanelState
  | PanelToPage
  | PanelToWindow
  | PingCommand
  | PongReport
  | ProgressParams
  | RawId
  | RawObject
  | RawValue
  | RelaySession
  | ReloadCommand
  | RequestMeta
  | RequestParams
  | RetireRequest
  | RpcError
  | ServerGreeting
  | ServerName
  | ServerOffers
  | SetupOutcome
  | SignIn
  | SignInRequest
  | SocketChallenge
  | SocketCredentials
  | SocketReply
  | SocketRequest
  | StatusRequest
  | StopRequest
  | StoredCatalog
  | StoredState
  | StoredWindow
  | Ticket
  | TicketRequest
  | Token
  | TokenRequest
  | TrustReport
  | Verdict
  | ViewCommand
  | WindowAccess
  | WindowKind
  | WindowReport
  | WindowSettings
  | WindowStatus
  | WindowToPanel;
/**
 * `auto`, the default: only what the browser cannot load itself, which is a loopback address from another machine, or plain HTTP from a secure page.
 */
export type AppProxy = "auto" | "always" | "never";
/**
 * `closed`: no panel. `dormant`: a restored panel that has not been shown yet. `loading`: the page has not answered yet. `silent`: it has not answered for long. `refused`: it does not allow the window's origin. `untrusted`: it would share the editor's origin, and the person has not confirmed it. `asleep`: the window does not answer. `failed`: the panel or the app's server does not work. The rest are the page's own states.
 */
export type AppState =
  | "closed"
  | "dormant"
  | "loading"
  | "silent"
  | "refused"
  | "untrusted"
  | "asleep"
  | "failed"
  | "off"
  | "connecting"
  | "on"
  | "replaced"
  | "expired"
  | "unsupported";
/**
 * `stopped`: a person stopped the gateway, so do not start it again unasked. `upgrade`: a newer one takes over. `refused`: the window's report or contract version does not fit.
 */
export type ByeReason = "stopped" | "upgrade" | "refused";
/**
 * A request to the running gateway.
 */
export type ControlRequest = StatusRequest | StopRequest | RetireRequest | TicketRequest | TokenRequest | JoinRequest;
/**
 * The result of `craft_apps`, as JSON text.
 */
export type CraftAppsResult = AppStatus[];
/**
 * The result of `craft_call`: the app's own result, unchanged.
 */
export type CraftCallResult = RawObject;
/**
 * The result of `craft_open`, at most 8 KB: a heading, the app's instructions, then a line `- <tool>: <description>` for each tool that fits.
 */
export type CraftOpenResult = string;
/**
 * `absent`: the agent is not installed. `missing`: it has no entry. `current`: ours, as we would write it. `outdated`: ours, but it needs rewriting. `original`: left by the original Craft Apps extension. `foreign`: another server named `craft`. `unreadable`: the file cannot be parsed.
 */
export type EntryState = "absent" | "missing" | "current" | "outdated" | "original" | "foreign" | "unreadable";
/**
 * A string or a number, carried as the bytes it arrived in.
 */
export type RawId = string | number;
/**
 * A JSON object that this schema does not look into.
 */
export type JsonObject = object;
/**
 * Always 2.0.
 */
export type JsonRpcVersion = "2.0";
/**
 * Any JSON value.
 */
export type JsonValue = unknown;
/**
 * `off`: no relay key. `connecting`: on its way. `on`: ready for calls. `replaced`: another tab took the key. `expired`: the key ran out. `unsupported`: the page has no connector.
 */
export type KnownPageState = "off" | "connecting" | "on" | "replaced" | "expired" | "unsupported";
/**
 * A message from the gateway to a window.
 */
export type LinkCommand = AppsCommand | OpenCommand | ViewCommand | LocateCommand | PingCommand | ByeCommand;
/**
 * A message from a window to the gateway.
 */
export type LinkReport =
  WindowReport | FocusReport | PanelReport | ClosedReport | LocatedReport | PongReport | TrustReport;
/**
 * Any JSON value, carried as the bytes it arrived in.
 */
export type RawValue = unknown;
/**
 * `signIn`: open the app's page in a browser tab. `reload`: load the frame again. `workbench`: open the workbench. `setMcpUrl`: ask for the app's MCP URL. `settings`: open the editor's settings. `trust`: let the app load although it shares the editor's origin.
 */
export type NoteAction = "signIn" | "reload" | "workbench" | "setMcpUrl" | "settings" | "trust";
/**
 * A page's state. A value that the gateway does not know counts as not connected.
 */
export type PageState = KnownPageState | Other;
export type Other = string;
/**
 * A message from the page to the panel.
 */
export type PageToPanel = EmbedSession | EmbedRefused | EmbedMcp | EmbedFilesRequest;
/**
 * `dormant`: a restored tab that the editor has not shown yet. `starting`: its script has not reported yet. `stuck`: its script did not start. `ready`: it can show a page.
 */
export type PanelPhase = "dormant" | "starting" | "stuck" | "ready";
/**
 * A message from the panel to the page.
 */
export type PanelToPage = EmbedHello | EmbedMcp | EmbedFilesReply | EmbedOpenFiles;
/**
 * A message from a panel to its window.
 */
export type PanelToWindow = PanelReport | PanelAction | PanelMcp;
/**
 * A JSON object that the gateway carries as the bytes it arrived in.
 */
export type RawObject = object;
/**
 * What happened to the entry.
 */
export type SetupOutcome = "unchanged" | "added" | "updated" | "removed" | "failed";
/**
 * `note` marks something that may be as the person wants it.
 */
export type Verdict = "ok" | "note" | "failed";
/**
 * An editor's extension host, or a workbench browser tab.
 */
export type WindowKind = "editor" | "workbench";
/**
 * A message from a window to one of its panels.
 */
export type WindowToPanel = ViewCommand | OpenCommand | ReloadCommand | PanelMcp;

/**
 * What `register` and `unregister` found and did.
 */
export interface AgentReport {
  /**
   * One entry for each agent that was looked at.
   */
  agents: AgentSetup[];
}
/**
 * One agent's `craft` entry.
 */
export interface AgentSetup {
  /**
   * The agent's id on the command line, such as `claude` or `codex`.
   */
  agent: string;
  /**
   * Its name, for display.
   */
  title: string;
  /**
   * The entry before the command ran.
   */
  found: EntryState;
  /**
   * What the command did.
   */
  outcome: SetupOutcome;
  /**
   * The file that holds the entry.
   */
  path?: string;
  /**
   * The cause of a failure and how to mend it, or what the person must still do.
   */
  message?: string;
}
/**
 * One app as an agent or a window sees it.
 */
export interface AppStatus {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's name, for display.
   */
  title: string;
  /**
   * Whether it has a panel, or needs none.
   */
  open: boolean;
  /**
   * Whether its tools can be called now.
   */
  connected: boolean;
  /**
   * Where it stands.
   */
  state: AppState;
  /**
   * How many tools it offers while open.
   */
  tools: number;
  /**
   * Why it is not connected, and the next step.
   */
  error?: string;
  /**
   * The window that serves it, when the agent's workspace has none of its own.
   */
  window?: string;
}
/**
 * The apps that this window can show, and their state. Sent on every link and on every change.
 */
export interface AppsCommand {
  /**
   * Names the message.
   */
  type: "apps";
  /**
   * The apps, in display order.
   */
  apps: AppStatus[];
  /**
   * The MCP URL for agents of this window's workspace.
   */
  mcpUrl: string;
  /**
   * The path of the gateway's executable, for set-up instructions.
   */
  program: string;
  /**
   * A fault in the window's settings, and how to mend it.
   */
  notice?: string;
  /**
   * The ids of those that come from a hub.
   */
  hubApps?: string[];
}
/**
 * An app with no panel.
 */
export interface Attachment {
  /**
   * The app's id.
   */
  app: string;
  /**
   * Its MCP URL, a secret.
   */
  url: string;
}
/**
 * The gateway is about to end the link.
 */
export interface ByeCommand {
  /**
   * Names the message.
   */
  type: "bye";
  /**
   * Why.
   */
  reason: ByeReason;
  /**
   * The same, for a person.
   */
  message: string;
}
/**
 * Starts a binary frame. One app's messages keep their order; different apps' chunks interleave. A chunk holds at most 256 KiB, and a message at most 64 MiB.
 */
export interface ChunkHeader {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The document that the message is for, or from.
   */
  page: string;
  /**
   * True when the message goes on in this app's next chunk.
   */
  more: boolean;
}
/**
 * A panel was closed.
 */
export interface ClosedReport {
  /**
   * Names the message.
   */
  type: "closed";
  /**
   * The app's id.
   */
  app: string;
}
/**
 * A prompt or a resource template.
 */
export interface CompletionTarget {
  /**
   * `ref/prompt` or `ref/resource`.
   */
  type: string;
  /**
   * The prompt's name as listed.
   */
  name?: string;
  /**
   * The template.
   */
  uri?: string;
}
/**
 * One app: at most one of `folder`, `url` and `page`, a `command`, or both.
 */
export interface ConfigApp {
  /**
   * Its name, for display.
   */
  title?: string;
  /**
   * A web build that the gateway serves, with the embed script injected.
   */
  folder?: string;
  /**
   * A web app that the gateway proxies, with the embed script injected.
   */
  url?: string;
  /**
   * A page that has the handshake already. It is framed at its own origin.
   */
  page?: string;
  /**
   * False for a `folder` or `url` whose pages write the handshake themselves.
   */
  inject?: boolean;
  /**
   * A stdio MCP server: the program, then its arguments. Beside a `folder` or `url`, `{port}` stands for the control socket's port, and `{tokenFile}` for a file with its token. A craft app needs only the program, or nothing.
   */
  command?: string[];
  /**
   * Variables for the command. In a value, `{token}` stands for the control socket's token.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * The command's working folder. By default the panel's workspace, else the home folder.
   */
  cwd?: string;
}
/**
 * The whole file.
 */
export interface ConfigFile {
  /**
   * The format's version: 1, which is also the default.
   */
  version?: number;
  /**
   * The apps, by id.
   */
  apps?: {
    [k: string]: ConfigApp;
  };
}
/**
 * Answered with a `GatewayStatus`.
 */
export interface StatusRequest {
  /**
   * Names the message.
   */
  type: "status";
}
/**
 * End now.
 */
export interface StopRequest {
  /**
   * Names the message.
   */
  type: "stop";
}
/**
 * End as soon as no call is running, to make way for a newer version.
 */
export interface RetireRequest {
  /**
   * Names the message.
   */
  type: "retire";
}
/**
 * Answered with a `Ticket`.
 */
export interface TicketRequest {
  /**
   * Names the message.
   */
  type: "ticket";
  /**
   * True for a URL that goes straight to a browser: it works once, within two minutes. Otherwise it works for a day.
   */
  once: boolean;
  /**
   * The folder that the workbench is for.
   */
  workspace?: string;
  /**
   * The settings for that workbench.
   */
  settings?: WindowSettings;
}
/**
 * Answered with a `Token`.
 */
export interface TokenRequest {
  /**
   * Names the message.
   */
  type: "token";
  /**
   * Replace the token first.
   */
  renew?: boolean;
}
/**
 * A second `serve` adds its apps for as long as it holds the reply open. The reply has content only if a person stops the gateway.
 */
export interface JoinRequest {
  /**
   * Names the message.
   */
  type: "join";
  /**
   * The apps to add.
   */
  attach: Attachment[];
  /**
   * The settings from its environment.
   */
  settings: WindowSettings;
  /**
   * The folder that it serves.
   */
  workspace?: string;
}
/**
 * List the web apps that you can drive, and whether each is open and connected.
 */
export interface CraftAppsInput {}
/**
 * Call any tool of an open app, including tools that are not in your list. craft_find gives a tool's input schema.
 */
export interface CraftCallInput {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The tool's name, without the app prefix.
   */
  tool: string;
  /**
   * The tool's own arguments.
   */
  arguments?: RawObject;
}
/**
 * Search the tools of all apps, open or not, by task or by name. Returns the best matches with their input schemas.
 */
export interface CraftFindInput {
  /**
   * What you want to do, in a few words, or a tool's name.
   */
  query: string;
  /**
   * Search only this app.
   */
  app?: string;
}
/**
 * The result of `craft_find`, as JSON text.
 */
export interface CraftFindResult {
  /**
   * The matches, best first.
   */
  tools: FoundTool[];
  /**
   * What to do next, when that is not plain.
   */
  note?: string;
}
/**
 * One match.
 */
export interface FoundTool {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The name to give `craft_call`.
   */
  tool: string;
  /**
   * False when the app needs `craft_open` first.
   */
  open: boolean;
  /**
   * What the tool does.
   */
  description: string;
  /**
   * The schema of its arguments.
   */
  inputSchema: JsonValue;
}
/**
 * Open an app where the user can watch it, and wait until it is connected. Returns its instructions and tools. Call them as <app>_<tool>, or through craft_call.
 */
export interface CraftOpenInput {
  /**
   * The app's id from craft_apps, such as sketch.
   */
  app: string;
}
/**
 * One link in the chain.
 */
export interface DoctorCheck {
  /**
   * What was checked.
   */
  name: string;
  /**
   * How it stands.
   */
  verdict: Verdict;
  /**
   * What was seen.
   */
  detail: string;
  /**
   * How to mend it.
   */
  fix?: string;
}
/**
 * What `doctor` found.
 */
export interface DoctorReport {
  /**
   * Whether no check failed.
   */
  ok: boolean;
  /**
   * The checks, from the gateway outwards.
   */
  checks: DoctorCheck[];
  /**
   * The path of the gateway's log.
   */
  log: string;
}
/**
 * What a page may fetch from `_embed/config.json`, relative to itself, to learn who may frame it.
 */
export interface EmbedConfig {
  /**
   * Allowed parents, each `scheme://host[:port]`. In the host, `*` stands for one or more of `a-z`, `0-9`, `.` and `-`.
   */
  origins: string[];
  /**
   * Whether the page may use lent files.
   */
  files: boolean;
}
/**
 * The answer to a `craft-embed:files` request.
 */
export interface EmbedFilesReply {
  /**
   * Names the message.
   */
  type: "craft-embed:files-reply";
  /**
   * The request's id.
   */
  id: string;
  /**
   * Whether the request succeeded.
   */
  ok: boolean;
  /**
   * The result, when `ok`.
   */
  value?: JsonValue;
  /**
   * The cause, when not `ok`.
   */
  error?: string;
}
/**
 * The page asks for something from the lent files.
 */
export interface EmbedFilesRequest {
  /**
   * Names the message.
   */
  type: "craft-embed:files";
  /**
   * Chosen by the page, and repeated in the reply.
   */
  id: string;
  /**
   * `list`, `read`, `write`, `mkdir`, `writable`, `place`, `drop` or `saveAs`. Any other is answered with an error.
   */
  op: string;
  /**
   * A `/`-separated path within the workspace; absolute for `place`.
   */
  path?: string;
  /**
   * For `write`: a `Uint8Array`, an `ArrayBuffer` or an array of numbers.
   */
  bytes?: JsonValue;
  /**
   * For `drop`: the dropped URIs.
   */
  uris?: string[];
  /**
   * For `saveAs`: the suggested file name.
   */
  name?: string;
  /**
   * For `saveAs`: a workspace path to start from, or an empty string.
   */
  near?: string;
}
/**
 * Opens the handshake. Sent when the frame loads, each second until the page answers, and when a field changes. It also asks a `replaced` page to reconnect, so it is never used as a heartbeat.
 */
export interface EmbedHello {
  /**
   * Names the message.
   */
  type: "craft-embed:hello";
  /**
   * True when the panel carries `craft-embed:mcp` messages.
   */
  direct?: boolean;
  /**
   * The workspace that the panel belongs to. Absent when the window has none.
   */
  workspace?: EmbedWorkspace;
  /**
   * A relay key for the page to use. Null and absent both mean that none is offered.
   */
  session?: RelaySession | null;
  /**
   * The workspace files on loan. Null and absent both mean that nothing is lent.
   */
  files?: FileLending | null;
}
/**
 * A relay key, as the URLs that carry it. Both URLs are secrets.
 */
export interface RelaySession {
  /**
   * The WebSocket URL that the page dials. It ends in `/tab/<app>`.
   */
  tab: string;
  /**
   * The MCP URL that the gateway dials. It ends in `/mcp`.
   */
  mcp: string;
  /**
   * When the key expires, in Unix milliseconds.
   */
  expires: number;
}
/**
 * The terms on which workspace files are lent.
 */
export interface FileLending {
  /**
   * The lender's name, for display.
   */
  label: string;
  /**
   * The workspace's name, for display.
   */
  name: string;
  /**
   * True when writes are refused.
   */
  readOnly: boolean;
}
/**
 * One MCP message in direct mode, either way. The gateway is the client: it sends `initialize`, then `tools/list` and `tools/call`. A second `initialize` means that the gateway started afresh, and that earlier requests need no answer.
 */
export interface EmbedMcp {
  /**
   * Names the message.
   */
  type: "craft-embed:mcp";
  /**
   * The JSON-RPC message.
   */
  message: JsonObject;
}
/**
 * Hands files to the page to open. There is no reply.
 */
export interface EmbedOpenFiles {
  /**
   * Names the message.
   */
  type: "craft-embed:open-files";
  /**
   * The files.
   */
  files: HandedFile[];
}
/**
 * One file handed to a page.
 */
export interface HandedFile {
  /**
   * The file's name.
   */
  name: string;
  /**
   * The content, as a `Uint8Array`.
   */
  bytes: JsonValue;
  /**
   * Its path within the workspace.
   */
  path?: string;
  /**
   * Its media type.
   */
  type?: string;
}
/**
 * The page's only answer to a parent whose origin it does not allow.
 */
export interface EmbedRefused {
  /**
   * Names the message.
   */
  type: "craft-embed:refused";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The origin that was refused.
   */
  origin: string;
}
/**
 * The page's answer to every hello, sent again whenever its state changes. Duplicates are normal.
 */
export interface EmbedSession {
  /**
   * Names the message. Older hubs send `craft-hub:session`; once a page has used `craft-embed:session`, the older name is ignored until the next load.
   */
  type: "craft-embed:session" | "craft-hub:session";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's name, for display.
   */
  title: string;
  /**
   * Whether agents can reach the page now.
   */
  state: PageState;
  /**
   * The relay's MCP URL, a secret. Null in direct mode, and when the page holds no unexpired key.
   */
  mcp: string | null;
  /**
   * When `mcp` stops working, in Unix milliseconds. Null whenever `mcp` is null.
   */
  expires: number | null;
  /**
   * True when the page has no relay and serves MCP itself, in `craft-embed:mcp` messages.
   */
  direct?: boolean;
  /**
   * True when the page can use lent workspace files.
   */
  files?: boolean;
  /**
   * Why the last attempt to connect failed.
   */
  error?: string;
}
/**
 * Lets a page keep separate state for each workspace without learning its path.
 */
export interface EmbedWorkspace {
  /**
   * Opaque, and the same every time for one workspace.
   */
  id: string;
  /**
   * The folder's name, for display.
   */
  name: string;
}
/**
 * One JSON-RPC message: a request (`id` and `method`), a notification (`method`) or a response (`result` or `error`).
 */
export interface Envelope {
  /**
   * The JSON-RPC version.
   */
  jsonrpc: JsonRpcVersion;
  /**
   * Pairs a request with its response. Null, like absent, marks an error whose request could not be read.
   */
  id?: RawId | null;
  /**
   * What is asked or announced.
   */
  method?: string;
  /**
   * The method's parameters.
   */
  params?: RawObject;
  /**
   * A successful response's value.
   */
  result?: RawObject;
  /**
   * A failed response's `RpcError`.
   */
  error?: RawObject;
}
/**
 * The window gained focus.
 */
export interface FocusReport {
  /**
   * Names the message.
   */
  type: "focus";
}
/**
 * What `craft-gateway status --json` prints.
 */
export interface GatewayStatus {
  /**
   * The gateway's version.
   */
  version: string;
  /**
   * Its process id.
   */
  pid: number;
  /**
   * The MCP endpoint.
   */
  mcpUrl: string;
  /**
   * Whether it runs in the background and leaves when idle.
   */
  detached: boolean;
  /**
   * How many calls are running or held.
   */
  calls: number;
  /**
   * The linked windows.
   */
  windows: WindowStatus[];
  /**
   * The apps that need no window.
   */
  apps: AppStatus[];
  /**
   * Why `config.toml` is not in force.
   */
  notice?: string;
}
/**
 * One linked window.
 */
export interface WindowStatus {
  /**
   * Its name, for display.
   */
  name: string;
  /**
   * Its workspace's folders.
   */
  folders: string[];
  /**
   * Whether it answers the heartbeat.
   */
  awake: boolean;
  /**
   * The apps that it can show.
   */
  apps: AppStatus[];
  /**
   * The origin of its panels, once one has opened.
   */
  origin?: string;
  /**
   * The address of its first hub app.
   */
  hub?: string;
  /**
   * A fault in its settings.
   */
  notice?: string;
}
/**
 * The part of a greeting's `_meta` that the gateway reads.
 */
export interface GreetingMeta {
  /**
   * Who it is.
   */
  "io.modelcontextprotocol/serverInfo"?: ServerName;
}
/**
 * The reply of `GET /healthz`, which needs no key.
 */
export interface Health {
  /**
   * The gateway's version.
   */
  craft: string;
  /**
   * The contract version.
   */
  contract: number;
  /**
   * Always true: `/mcp` needs a token.
   */
  auth: boolean;
  /**
   * Given `?nonce=N`: the hex HMAC-SHA256 of `craft-gateway <port> <N>`, keyed by the window key's text. A client checks it before it sends a secret.
   */
  proof?: string;
}
/**
 * Show this app's panel, creating or waking it if need be. A panel that exists sends its page another hello.
 */
export interface OpenCommand {
  /**
   * Names the message.
   */
  type: "open";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's name, for display.
   */
  title: string;
}
/**
 * All that a panel should show. The panel loads `url` when it differs from the last one, and sends `hello` after each load and when it differs. A field that is absent leaves the page as it is.
 */
export interface ViewCommand {
  /**
   * Names the message.
   */
  type: "view";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's name, for display.
   */
  title: string;
  /**
   * The page to frame, as the window's browser reaches it.
   */
  url?: string;
  /**
   * The `EmbedHello` to send.
   */
  hello?: JsonObject;
  /**
   * Absent when all is well.
   */
  note?: PanelNote;
}
/**
 * Asks where the window's browser reaches one of the gateway's sites.
 */
export interface LocateCommand {
  /**
   * Names the message.
   */
  type: "locate";
  /**
   * The site's loopback URL.
   */
  url: string;
}
/**
 * The heartbeat. Calls are held until it is answered.
 */
export interface PingCommand {
  /**
   * Names the message.
   */
  type: "ping";
}
/**
 * All that the gateway needs to know of a window. It is the first message on every link, and is sent again when the folders or settings change.
 */
export interface WindowReport {
  /**
   * Names the message.
   */
  type: "window";
  /**
   * The contract version that the window speaks.
   */
  contract: number;
  /**
   * A random id that the window keeps across links.
   */
  window: string;
  /**
   * What sort of window it is.
   */
  kind: WindowKind;
  /**
   * How to name it to a person, such as `code-server` or `the workbench`.
   */
  name: string;
  /**
   * The absolute paths of its workspace's folders.
   */
  folders: string[];
  /**
   * Every panel that it has.
   */
  panels: PanelState[];
  /**
   * Absent for the workbench, which takes those of the command or editor that opened it.
   */
  settings?: WindowSettings;
  /**
   * Milliseconds since it last had focus. Absent if it never had.
   */
  focusedAgo?: number;
  /**
   * True when the person sits at another machine than the gateway's.
   */
  remote?: boolean;
}
/**
 * What a panel has observed. The gateway draws the conclusions.
 */
export interface PanelState {
  /**
   * The app's id.
   */
  app: string;
  /**
   * How far the panel itself has come.
   */
  phase: PanelPhase;
  /**
   * The panel's origin, which the page sees as its parent's.
   */
  origin?: string;
  /**
   * Whether the panel runs in a secure context.
   */
  secure?: boolean;
  /**
   * A random id for the document in the frame, new on every load. Absent until the frame has loaded.
   */
  page?: string;
  /**
   * This document's latest `EmbedSession` or `EmbedRefused`, as JSON text, so that nothing in it can make the report unreadable.
   */
  answer?: string;
  /**
   * True once this document has left ten hellos unanswered.
   */
  silent?: boolean;
}
/**
 * A panel opened, or something that it observes changed.
 */
export interface PanelReport {
  /**
   * Names the message.
   */
  type: "panel";
  /**
   * The panel's whole state.
   */
  panel: PanelState;
}
/**
 * The answer to `locate`.
 */
export interface LocatedReport {
  /**
   * Names the message.
   */
  type: "located";
  /**
   * The URL that was asked about.
   */
  url: string;
  /**
   * The URL at which the window's browser reaches it.
   */
  outside: string;
}
/**
 * The answer to `ping`. An editor sends it only after a round trip to its user interface.
 */
export interface PongReport {
  /**
   * Names the message.
   */
  type: "pong";
}
/**
 * The person confirmed that this app may load from the editor's own origin.
 */
export interface TrustReport {
  /**
   * Names the message.
   */
  type: "trust";
  /**
   * The app's id.
   */
  app: string;
}
/**
 * A capability that has a list.
 */
export interface ListOffer {
  /**
   * Whether the upstream announces changes to it.
   */
  listChanged?: boolean;
}
/**
 * One page of an upstream's list. Entries are read one by one, so a bad entry costs only itself.
 */
export interface ListPage {
  /**
   * From `tools/list`.
   */
  tools?: RawValue[];
  /**
   * From `prompts/list`.
   */
  prompts?: RawValue[];
  /**
   * From `resources/list`.
   */
  resources?: RawValue[];
  /**
   * From `resources/templates/list`.
   */
  resourceTemplates?: RawValue[];
  /**
   * Asks for the next page. Null and absent both end the list; an empty string does not.
   */
  nextCursor?: string | null;
}
/**
 * The list changes that a client wants to hear of.
 */
export interface ListenFilter {
  /**
   * Tools.
   */
  toolsListChanged?: boolean;
  /**
   * Prompts.
   */
  promptsListChanged?: boolean;
  /**
   * Resources and their templates.
   */
  resourcesListChanged?: boolean;
}
/**
 * The person pressed a button of the note that the window must act on.
 */
export interface PanelAction {
  /**
   * Names the message.
   */
  type: "action";
  /**
   * The button.
   */
  action: NoteAction;
}
/**
 * One whole MCP message between a window and a panel.
 */
export interface PanelMcp {
  /**
   * Names the message.
   */
  type: "mcp";
  /**
   * The document that it is for, or from. A panel drops a message for any other.
   */
  page: string;
  /**
   * The JSON-RPC message, as JSON text.
   */
  text: string;
}
/**
 * Tells the person why the app is not connected.
 */
export interface PanelNote {
  /**
   * The reason and the next step, as plain text.
   */
  text: string;
  /**
   * The buttons to offer, in order.
   */
  actions: NoteAction[];
}
/**
 * The parameters of `notifications/progress`.
 */
export interface ProgressParams {
  /**
   * The token from the request.
   */
  progressToken: RawId;
  /**
   * How far the work has come.
   */
  progress: number;
  /**
   * Where it ends.
   */
  total?: number;
  /**
   * What is happening, as a string.
   */
  message?: RawValue;
}
/**
 * Load the frame again.
 */
export interface ReloadCommand {
  /**
   * Names the message.
   */
  type: "reload";
}
/**
 * The parts of a request's `_meta` that the gateway reads.
 */
export interface RequestMeta {
  /**
   * Asks for progress notifications under this token.
   */
  progressToken?: RawId;
  /**
   * The revision, in every request from 2026-07-28 on.
   */
  "io.modelcontextprotocol/protocolVersion"?: string;
  /**
   * The client's capabilities, in every request from 2026-07-28 on.
   */
  "io.modelcontextprotocol/clientCapabilities"?: RawObject;
}
/**
 * The parameters that route a client's request. Each method uses only its own.
 */
export interface RequestParams {
  /**
   * A `RequestMeta`; its other keys are passed on.
   */
  _meta?: RawObject;
  /**
   * For `tools/call` and `prompts/get`: the name as listed.
   */
  name?: string;
  /**
   * For `tools/call` and `prompts/get`: passed on untouched.
   */
  arguments?: RawObject;
  /**
   * For `resources/read`: the resource.
   */
  uri?: string;
  /**
   * For `completion/complete`: what is being completed.
   */
  ref?: CompletionTarget;
  /**
   * For `completion/complete`: passed on untouched.
   */
  argument?: RawObject;
  /**
   * For `completion/complete`: passed on untouched.
   */
  context?: RawObject;
  /**
   * For `initialize`: the revision that the client prefers.
   */
  protocolVersion?: string;
  /**
   * For `subscriptions/listen`: what to announce.
   */
  notifications?: ListenFilter;
  /**
   * For `notifications/cancelled`: the request to cancel.
   */
  requestId?: RawId;
  /**
   * For lists. The gateway answers in one page, so it refuses every cursor but the empty one.
   */
  cursor?: string;
}
/**
 * A JSON-RPC error.
 */
export interface RpcError {
  /**
   * The kind of error.
   */
  code: number;
  /**
   * The cause.
   */
  message: string;
  /**
   * Details.
   */
  data?: RawValue;
}
/**
 * An upstream's result for `initialize` or `server/discover`.
 */
export interface ServerGreeting {
  /**
   * The agreed revision, from `initialize`.
   */
  protocolVersion?: string;
  /**
   * The revisions on offer, from `server/discover`.
   */
  supportedVersions?: string[];
  /**
   * What the upstream serves.
   */
  capabilities?: ServerOffers;
  /**
   * Who it is, from `initialize`.
   */
  serverInfo?: ServerName;
  /**
   * Who it is, from `server/discover`.
   */
  _meta?: GreetingMeta;
  /**
   * Advice for the agent, as a string.
   */
  instructions?: RawValue;
}
/**
 * An upstream's name for itself.
 */
export interface ServerName {
  /**
   * For display.
   */
  title?: string;
}
/**
 * An upstream's capabilities. One that is present is offered.
 */
export interface ServerOffers {
  /**
   * Tools.
   */
  tools?: ListOffer;
  /**
   * Prompts.
   */
  prompts?: ListOffer;
  /**
   * Resources.
   */
  resources?: ListOffer;
  /**
   * Completions.
   */
  completions?: RawObject;
}
/**
 * The reply of `POST /sign-in`.
 */
export interface SignIn {
  /**
   * The window key.
   */
  key: string;
  /**
   * The folder that the ticket was made for.
   */
  workspace?: string;
}
/**
 * The body of `POST /sign-in`.
 */
export interface SignInRequest {
  /**
   * The ticket from the workbench URL's fragment, `#ticket=...`.
   */
  ticket: string;
}
/**
 * The result of `auth.challenge`. A proof is the hex HMAC-SHA256, keyed by the token's text, of `<app>-control-v1 <role>`, the client's nonce and the server's, one to a line; the role is `server` or `client`.
 */
export interface SocketChallenge {
  /**
   * 64 hex digits.
   */
  serverNonce: string;
  /**
   * The server's proof.
   */
  serverProof: string;
}
/**
 * The parameters of `auth` and `auth.challenge`.
 */
export interface SocketCredentials {
  /**
   * For `auth`: the token itself.
   */
  token?: string;
  /**
   * For `auth.challenge`: 64 hex digits.
   */
  clientNonce?: string;
  /**
   * For `auth` after a challenge: the client's proof.
   */
  proof?: string;
}
/**
 * The answer to a request, in any order.
 */
export interface SocketReply {
  /**
   * The request's id, else null.
   */
  id?: RawValue;
  /**
   * Whether it succeeded.
   */
  ok: boolean;
  /**
   * The result, when `ok`.
   */
  result?: RawValue;
  /**
   * The cause, when not `ok`.
   */
  error?: string;
}
/**
 * A request to the page's `request` API, or one of `auth` and `auth.challenge`.
 */
export interface SocketRequest {
  /**
   * Repeated in the reply.
   */
  id?: RawValue;
  /**
   * What is asked.
   */
  method: string;
  /**
   * Its parameters. Null and absent both mean `{}`.
   */
  params?: RawValue;
  /**
   * For `auth`, as WordCraft sends it: the token.
   */
  key?: string;
}
/**
 * `catalog/<app>.json`: the tools that an app last offered, so that they can be found while it is closed.
 */
export interface StoredCatalog {
  /**
   * The format's version: 1.
   */
  version: number;
  /**
   * The app's name, for display.
   */
  title: string;
  /**
   * The tools as the app listed them.
   */
  tools: RawValue[];
}
/**
 * `state.json`: what must survive a restart. It holds no secret.
 */
export interface StoredState {
  /**
   * The format's version: 1.
   */
  version: number;
  /**
   * The gateway's port.
   */
  port?: number;
  /**
   * Each site's port. A site's storage belongs to its origin, so the port must last.
   */
  sitePorts?: {
    [k: string]: number;
  };
  /**
   * Folders that have had a window. Their agents' calls never go to another workspace unannounced.
   */
  workspaces?: string[];
  /**
   * The windows that were linked, which a restarted gateway briefly waits for.
   */
  windows?: StoredWindow[];
  /**
   * A hash for each site that the person has let load from an editor's origin.
   */
  trusted?: string[];
}
/**
 * A window that is expected back.
 */
export interface StoredWindow {
  /**
   * Its id.
   */
  window: string;
  /**
   * Its workspace's folders.
   */
  folders: string[];
  /**
   * The apps that it had open.
   */
  apps: string[];
}
/**
 * A way into the workbench.
 */
export interface Ticket {
  /**
   * The workbench's URL, with the ticket in its fragment.
   */
  url: string;
}
/**
 * The MCP token.
 */
export interface Token {
  /**
   * The bearer token for `/mcp`.
   */
  token: string;
}
/**
 * What `craft-gateway window` prints for the editor extension.
 */
export interface WindowAccess {
  /**
   * The gateway's port on 127.0.0.1.
   */
  port: number;
  /**
   * The window key.
   */
  key: string;
  /**
   * The MCP token.
   */
  token: string;
  /**
   * The executable's lasting path in `CRAFT_HOME`.
   */
  program: string;
  /**
   * `CRAFT_HOME`.
   */
  home: string;
}
/**
 * The person's own settings and secrets, sent on every link. A workspace's settings never supply them.
 */
export interface WindowSettings {
  /**
   * The hub's address; an app is at `<hubUrl>/<app>/`.
   */
  hubUrl?: string;
  /**
   * An app's address, with `{app}` for its id. It wins over `hubUrl`.
   */
  appUrl?: string;
  /**
   * The relay that mints keys.
   */
  relayUrl?: string;
  /**
   * The secret that lets the gateway mint keys.
   */
  relayToken?: string;
  /**
   * A token that `/mcp` also accepts while its sender is linked.
   */
  mcpToken?: string;
  /**
   * The ids of the hub's apps. Absent or empty means the five craft apps.
   */
  apps?: string[];
  /**
   * MCP URLs set by hand, by app id. They are secrets.
   */
  mcpUrls?: {
    [k: string]: string;
  };
  /**
   * When the gateway proxies an app that would otherwise be framed at its own address.
   */
  appProxy?: AppProxy;
  /**
   * The port of the first app's proxy; each later app takes the next. Absent means any free port, which is then remembered.
   */
  proxyPort?: number;
}
