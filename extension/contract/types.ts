// Generated from schema/ by `cargo run -p codegen`. Do not edit.

export type AnyDefinition =
  | ActivityCommand
  | ActivityEntry
  | AddConnection
  | AgentReport
  | AgentSetup
  | AnswerReport
  | AppProxy
  | AppState
  | AppStatus
  | AppsCommand
  | Attachment
  | Authority
  | BrowserReport
  | ByeCommand
  | ByeReason
  | CallOutcome
  | ChangeConnection
  | ChatDelivery
  | ChatError
  | ChatEvent
  | ChatHello
  | ChatPrompt
  | ChatQueue
  | ChatRequest
  | ChatReset
  | ChatSettings
  | ChatStatus
  | ChatUpdate
  | ChatViewReady
  | CheckFinding
  | CheckLevel
  | CheckMode
  | CheckReport
  | CheckedTool
  | ChildrenRequest
  | Choice
  | ChunkHeader
  | ClaudeBlock
  | ClaudeControl
  | ClaudeDelta
  | ClaudeHead
  | ClaudeImage
  | ClaudeLine
  | ClaudeMessage
  | ClaudeServer
  | ClaudeStreamEvent
  | ClaudeUsage
  | ClearRequest
  | ClientInfo
  | CloseCommand
  | ClosedReport
  | CommandFailure
  | CompletionTarget
  | ConfigApp
  | ConfigConnection
  | ConfigFile
  | ConfigPolicy
  | ConfigWeb
  | ConnectionReport
  | ConnectionRequest
  | ConnectionState
  | ConnectionStatus
  | ContextRequest
  | ControlRequest
  | CraftAppFilesInput
  | CraftAppFilesResult
  | CraftAppsInput
  | CraftAppsResult
  | CraftCallInput
  | CraftCallResult
  | CraftFindInput
  | CraftFindResult
  | CraftGetFileInput
  | CraftGetFileResult
  | CraftOpenInput
  | CraftOpenResult
  | CraftSendFileInput
  | CraftSendFileResult
  | Diagram
  | DiagramEntity
  | DiagramField
  | DiagramLayout
  | DiagramPlace
  | DiagramPoint
  | DiagramRelation
  | DiagramRoute
  | DiagramStore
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
  | EndpointState
  | EndpointStatus
  | EntryState
  | Envelope
  | FileAccess
  | FileLending
  | FilePart
  | FilesCommand
  | FilesReport
  | FocusReport
  | FolderListing
  | ForgetRequest
  | Forgotten
  | FormRequest
  | FoundTool
  | FuuzClaims
  | FuuzComponent
  | FuuzDeployInput
  | FuuzDiagramInput
  | FuuzField
  | FuuzFindInput
  | FuuzFindResult
  | FuuzFlowInput
  | FuuzModel
  | FuuzOptions
  | FuuzOrder
  | FuuzQueryInput
  | FuuzQueryResult
  | FuuzRecord
  | FuuzReference
  | FuuzService
  | FuuzWebhookInput
  | GatewayStatus
  | GreetingMeta
  | HandCommand
  | HandedFile
  | HandedPaths
  | Health
  | InterruptRequest
  | JoinRequest
  | JsonObject
  | JsonRpcVersion
  | JsonValue
  | KeptFile
  | KeptFiles
  | KeptKey
  | KeptPart
  | KeyBinding
  | KnownPageState
  | LinkCommand
  | LinkReport
  | ListConnections
  | ListOffer
  | ListPage
  | ListedFile
  | ListenFilter
  | LocateCommand
  | LocatedReport
  | NoteAction
  | OfferEnvironment
  | OpenAppAction
  | OpenCommand
  | OpenFilesReport
  | PackedMessage
  | PageState
  | PageToPanel
  | PanelAction
  | PanelActivity
  | PanelMcp
  | PanelNote
  | PanelPhase
  | PanelReport
  | PanelState
  | PanelToPage
  | PanelToWindow
  | PauseReport
  | PermissionAnswer
  | PermissionChoice
  | PermissionRequest
  | PermissionResolved
  | PingCommand
  | PolicyReport
  | PolicyRule
  | PongReport
  | ProgressParams
  | PromptRequest
  | ProxySettings
  | Question
  | RawId
  | RawObject
  | RawValue
  | RecogniseKey
  | Reconnect
  | RelaySession
  | ReloadCommand
  | RemoveConnection
  | ReplaceConnectionKey
  | RequestMeta
  | RequestParams
  | ResourceAction
  | ResourceChildren
  | ResourceIcon
  | ResourceNode
  | ResourcesRequest
  | RetireRequest
  | RpcError
  | RunAction
  | RunForm
  | RunKind
  | RunReply
  | RunRequest
  | RunTarget
  | SchemaReport
  | ServerGreeting
  | ServerName
  | ServerOffers
  | SetupOutcome
  | ShellToViewed
  | ShowAction
  | ShowChatCommand
  | ShowRequest
  | SignIn
  | SignInRequest
  | SkillsRequest
  | SocketChallenge
  | SocketCredentials
  | SocketReply
  | SocketRequest
  | StatusRequest
  | StopRequest
  | Stopped
  | StoredCatalog
  | StoredChat
  | StoredState
  | StoredWindow
  | SwitchAction
  | SwitchPosition
  | SwitchRequest
  | SyncRequest
  | TellCommand
  | TestConnection
  | Ticket
  | TicketRequest
  | Token
  | TokenRequest
  | ToolPolicy
  | TransferOp
  | TransferReply
  | TransferRequest
  | TransferStatus
  | TrustReport
  | TurnStatus
  | UrlAction
  | ValidateRequest
  | Verdict
  | ViewCommand
  | ViewedToShell
  | WebActing
  | WebBox
  | WebCall
  | WebCancel
  | WebClickInput
  | WebCloseInput
  | WebFillInput
  | WebGesture
  | WebGetStateInput
  | WebInputInput
  | WebLeave
  | WebLocateParams
  | WebLogsInput
  | WebMemory
  | WebNavigateInput
  | WebOpenInput
  | WebPageTool
  | WebPickMode
  | WebPicked
  | WebPlace
  | WebPointed
  | WebPressInput
  | WebProbe
  | WebResult
  | WebScreenshotInput
  | WebScrollInput
  | WebSnapshotInput
  | WebState
  | WebStatus
  | WebStep
  | WebWaitInput
  | WindowAccess
  | WindowKind
  | WindowReport
  | WindowSettings
  | WindowStatus
  | WindowToPanel
  | WorkspacePath
  | WriteOutcome
  | WrittenFile
  | WrittenFiles;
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
 * For one turn of the chat. `confirm`: each call of an app that may change something is asked about. `full`: none is. The policy applies to both.
 */
export type Authority = "confirm" | "full";
/**
 * `stopped`: a person stopped the gateway, so do not start it again unasked. `upgrade`: a newer one takes over. `refused`: the window's report or contract version does not fit.
 */
export type ByeReason = "stopped" | "upgrade" | "refused";
/**
 * `failed` is the app's own error. `notRun` and `unknown` are the gateway's.
 */
export type CallOutcome = "running" | "done" | "failed" | "notRun" | "unknown" | "cancelled";
/**
 * A frame from a peer to the gateway.
 */
export type ChatRequest = PromptRequest | InterruptRequest | ClearRequest | PermissionAnswer;
/**
 * A frame from the gateway to a peer.
 */
export type ChatUpdate =
  | ChatHello
  | ChatReset
  | ChatStatus
  | ChatQueue
  | ChatPrompt
  | ChatEvent
  | ChatError
  | PermissionRequest
  | PermissionResolved;
/**
 * `once`: this call. `conversation`: this tool, until the conversation is cleared. `always`: in this workspace, every tool of the request's `app`, or with no `app` this tool. `deny`: not this call.
 */
export type PermissionChoice = "once" | "conversation" | "always" | "deny";
/**
 * An `error` fails the check; a `note` does not.
 */
export type CheckLevel = "error" | "note";
/**
 * `direct`: the page serves its own tools. `relay`: they come from its `mcp` URL.
 */
export type CheckMode = "direct" | "relay";
/**
 * Any JSON value.
 */
export type JsonValue = unknown;
/**
 * `allow`: run it. `ask`: run it only if the person says yes. `deny`: neither list it, find it nor run it.
 */
export type ToolPolicy = "allow" | "ask" | "deny";
/**
 * A request about connections.
 */
export type ConnectionRequest =
  | ListConnections
  | RecogniseKey
  | AddConnection
  | ReplaceConnectionKey
  | ChangeConnection
  | TestConnection
  | Reconnect
  | RemoveConnection
  | OfferEnvironment;
/**
 * `on`: agents can use it. `needsKey`: the gateway has no key that may go to its endpoints. `rejected`: the server refused the key, which is not sent again until it is replaced or the connection is reconnected.
 */
export type ConnectionState = "on" | "connecting" | "disabled" | "needsKey" | "rejected" | "failed";
/**
 * A request to the running gateway.
 */
export type ControlRequest =
  StatusRequest | StopRequest | RetireRequest | TicketRequest | TokenRequest | JoinRequest | ForgetRequest;
/**
 * The result of `craft_apps`, as JSON text.
 */
export type CraftAppsResult = AppStatus[];
/**
 * The result of `craft_call`: the app's own result, unchanged.
 */
export type CraftCallResult = RawObject;
/**
 * The result of `craft_get_file`: a sentence with the name, the byte count and the path.
 */
export type CraftGetFileResult = string;
/**
 * The result of `craft_open`, at most 8 KB: a heading, the app's instructions, then a line `- <tool>: <description>` for each tool that fits.
 */
export type CraftOpenResult = string;
/**
 * The result of `craft_send_file`, as JSON text: what the app says of the file.
 */
export type CraftSendFileResult = RawObject;
/**
 * `unknown`: not tried. `unauthorized`, `forbidden` and `unavailable`: HTTP 401, 403 and 404. `error`: any other fault.
 */
export type EndpointState = "unknown" | "available" | "unauthorized" | "forbidden" | "unavailable" | "error";
/**
 * `absent`: the agent is not installed. `missing`: it has no entry. `current`: ours, as we would write it. `outdated`: ours, but it needs rewriting. `original`: left by the original Craft Apps extension. `foreign`: another server named `craft`. `unreadable`: the file cannot be parsed.
 */
export type EntryState = "absent" | "missing" | "current" | "outdated" | "original" | "foreign" | "unreadable";
/**
 * A string or a number, carried as the bytes it arrived in.
 */
export type RawId = string | number;
/**
 * A level of access to files.
 */
export type FileAccess = "off" | "readOnly" | "readWrite";
/**
 * What can be deployed.
 */
export type FuuzComponent = "screen" | "dataFlow" | "dataModel" | "savedTransform";
/**
 * Any JSON value, carried as the bytes it arrived in.
 */
export type RawValue = unknown;
/**
 * Whether a model is the tenant's own or the platform's.
 */
export type FuuzService = "application" | "system";
/**
 * A JSON object that this schema does not look into.
 */
export type JsonObject = object;
/**
 * Always 2.0.
 */
export type JsonRpcVersion = "2.0";
/**
 * `off`: no relay key. `connecting`: on its way. `on`: ready for calls. `replaced`: another tab took the key. `expired`: the key ran out. `unsupported`: the page has no connector.
 */
export type KnownPageState = "off" | "connecting" | "on" | "replaced" | "expired" | "unsupported";
/**
 * A message from the gateway to a window.
 */
export type LinkCommand =
  | AppsCommand
  | OpenCommand
  | CloseCommand
  | ViewCommand
  | LocateCommand
  | PingCommand
  | ShowChatCommand
  | ByeCommand
  | FilesCommand
  | HandCommand
  | TellCommand
  | ActivityCommand;
/**
 * A message from a window to the gateway.
 */
export type LinkReport =
  | WindowReport
  | FocusReport
  | PanelReport
  | ClosedReport
  | LocatedReport
  | PongReport
  | TrustReport
  | AnswerReport
  | FilesReport
  | OpenFilesReport
  | PauseReport
  | PolicyReport;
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
export type PanelToWindow = PanelReport | PanelAction | PanelMcp | AnswerReport | FilesReport | PauseReport;
/**
 * A JSON object that the gateway carries as the bytes it arrived in.
 */
export type RawObject = object;
/**
 * Something that the person can do with a node.
 */
export type ResourceAction = RunAction | ShowAction | UrlAction | OpenAppAction | SwitchAction;
/**
 * A kind of node.
 */
export type ResourceIcon =
  | "app"
  | "folder"
  | "tool"
  | "off"
  | "resource"
  | "prompt"
  | "environment"
  | "value"
  | "module"
  | "screen"
  | "flow"
  | "model"
  | "field"
  | "relation"
  | "document"
  | "script"
  | "query"
  | "problem";
/**
 * A request on behalf of the person.
 */
export type ResourcesRequest =
  | ChildrenRequest
  | SyncRequest
  | FormRequest
  | RunRequest
  | ShowRequest
  | SwitchRequest
  | ContextRequest
  | SkillsRequest
  | ValidateRequest;
/**
 * What a target is.
 */
export type RunKind = "tool" | "prompt" | "resource";
/**
 * What happened to the entry.
 */
export type SetupOutcome = "unchanged" | "added" | "updated" | "removed" | "failed";
/**
 * What the viewer's shell posts to the viewed page's script.
 */
export type ShellToViewed = WebCall | WebCancel | WebProbe | WebPickMode;
/**
 * `off`: deny it. `on`: allow it, unless a wider rule asks first. `ask`: ask first.
 */
export type SwitchPosition = "off" | "on" | "ask";
/**
 * `put` gives the page a file; its result is passed to the agent. `list` is answered with a `KeptFiles`, and `read` with a `KeptPart`.
 */
export type TransferOp = "put" | "list" | "read";
/**
 * `running`: a turn runs. `exited`: it has just ended, well or not. `idle`: none was running when this peer caught up.
 */
export type TurnStatus = "idle" | "running" | "exited";
/**
 * `note` marks something that may be as the person wants it.
 */
export type Verdict = "ok" | "note" | "failed";
/**
 * What the viewed page's script posts to the shell. The page can forge any of it, so none of it carries authority.
 */
export type ViewedToShell = WebStatus | WebActing | WebResult | WebPointed | WebLeave;
/**
 * What a pointer does.
 */
export type WebGesture = "double" | "right" | "hover";
/**
 * A step through the history.
 */
export type WebStep = "back" | "forward" | "reload";
/**
 * An editor's extension host, or a workbench browser tab.
 */
export type WindowKind = "editor" | "workbench";
/**
 * A message from a window to one of its panels.
 */
export type WindowToPanel = ViewCommand | ReloadCommand | PanelMcp | FilesCommand | HandCommand;
/**
 * `current`: it needed no change. `kept`: it is the person's own, or has their edits.
 */
export type WriteOutcome = "written" | "updated" | "current" | "kept";

/**
 * New and changed entries of the timeline. A window keeps the 200 with the highest ids.
 */
export interface ActivityCommand {
  /**
   * Names the message.
   */
  type: "activity";
  /**
   * The entries, oldest first.
   */
  entries: ActivityEntry[];
  /**
   * True when they are the whole timeline, as on every new link.
   */
  whole: boolean;
}
/**
 * One call of an app's tool.
 */
export interface ActivityEntry {
  /**
   * Rises with each call.
   */
  id: number;
  /**
   * The name that the agent gives itself.
   */
  agent: string;
  /**
   * The app's id.
   */
  app: string;
  /**
   * The tool, as `<app>_<tool>`.
   */
  tool: string;
  /**
   * The start of its arguments, as JSON text.
   */
  arguments: string;
  /**
   * When it was made, in Unix milliseconds.
   */
  began: number;
  /**
   * How it stands.
   */
  outcome: CallOutcome;
  /**
   * How long it took. Absent while it runs.
   */
  milliseconds?: number;
  /**
   * A small copy of the result's first image, as a `data:image/png` URL.
   */
  thumbnail?: string;
}
/**
 * Tries the key, and adds the connection if it works. A provider that recognises the key supplies what is left out.
 */
export interface AddConnection {
  /**
   * Names the message.
   */
  type: "add";
  /**
   * The connection's name.
   */
  name?: string;
  /**
   * Its name, for display.
   */
  title?: string;
  /**
   * Addresses by endpoint. The server's is `mcp`.
   */
  endpoints?: {
    [k: string]: string;
  };
  /**
   * Options of its provider, which replace those of the same names.
   */
  options?: JsonObject;
  /**
   * The API key.
   */
  key: string;
  /**
   * The environment variable that the key came from. With it, the key is stored nowhere.
   */
  variable?: string;
}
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
 * The person answered a question.
 */
export interface AnswerReport {
  /**
   * Names the message.
   */
  type: "answer";
  /**
   * The question's id.
   */
  question: string;
  /**
   * The choice's id.
   */
  choice: string;
  /**
   * What the text field held.
   */
  text?: string;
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
  /**
   * True while no other window is linked, so that nothing depends on which has the focus.
   */
  alone?: boolean;
  /**
   * The policy's rules.
   */
  policy?: PolicyRule[];
  /**
   * The connections.
   */
  connections?: ConnectionStatus[];
  /**
   * The slots of keys that were replaced or removed, which a window should forget.
   */
  retiredKeys?: string[];
  /**
   * A question about an app that has no panel here.
   */
  question?: Question;
}
/**
 * One rule of the policy.
 */
export interface PolicyRule {
  /**
   * A tool as `<app>_<tool>`, in which `*` stands for any run of characters and `?` for one.
   */
  pattern: string;
  /**
   * What holds for the tools that it matches.
   */
  policy: ToolPolicy;
}
/**
 * One connection. It holds no secret.
 */
export interface ConnectionStatus {
  /**
   * Its name, which is also its app's id.
   */
  name: string;
  /**
   * Its name, for display.
   */
  title: string;
  /**
   * The provider that recognised its key.
   */
  provider?: string;
  /**
   * For a provider's connection: whether it is the one that the provider's commands use.
   */
  active?: boolean;
  /**
   * The provider's options.
   */
  options?: JsonObject;
  /**
   * Whether agents can use it.
   */
  state: ConnectionState;
  /**
   * How many tools its app has.
   */
  tools: number;
  /**
   * Why it cannot be used, and what to do.
   */
  error?: string;
  /**
   * The environment variable that its key comes from.
   */
  keyVariable?: string;
  /**
   * Its endpoints, `mcp` first.
   */
  endpoints: EndpointStatus[];
}
/**
 * One of a connection's addresses, and its health.
 */
export interface EndpointStatus {
  /**
   * `mcp`, or the provider's name for it.
   */
  name: string;
  /**
   * Its address, without any query.
   */
  url: string;
  /**
   * What it last said.
   */
  state: EndpointState;
  /**
   * The cause of a fault.
   */
  detail?: string;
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
 * What `browser --json` and `validate-ui --json` print.
 */
export interface BrowserReport {
  /**
   * The app that agents are to use.
   */
  app: string;
  /**
   * What the person should know or do next.
   */
  note: string;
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
 * Changes a connection's entry in `config.toml`.
 */
export interface ChangeConnection {
  /**
   * Names the message.
   */
  type: "change";
  /**
   * The connection's name.
   */
  name: string;
  /**
   * False withdraws its app.
   */
  enabled?: boolean;
  /**
   * True makes it its provider's active connection.
   */
  active?: boolean;
  /**
   * Its name, for display.
   */
  title?: string;
  /**
   * Addresses by endpoint, which replace those that it has.
   */
  endpoints?: {
    [k: string]: string;
  };
  /**
   * Options of its provider, which replace those of the same names.
   */
  options?: JsonObject;
}
/**
 * What a window passes to its chat view.
 */
export interface ChatDelivery {
  /**
   * Whether the window has a socket to `/chat` now.
   */
  connected: boolean;
  /**
   * Each `ChatUpdate` since the last delivery, as JSON text.
   */
  frames: string[];
}
/**
 * A turn failed, or this peer's frame or folder was refused.
 */
export interface ChatError {
  /**
   * Names the frame.
   */
  kind: "error";
  /**
   * The cause and what to do, as plain text.
   */
  message: string;
  /**
   * The `requestId` of the prompt that it belongs to.
   */
  requestId?: string;
}
/**
 * One line of Claude Code's output.
 */
export interface ChatEvent {
  /**
   * Names the frame.
   */
  kind: "claude.event";
  /**
   * The line, byte for byte.
   */
  event: RawObject;
}
/**
 * The first frame. The history follows, then the queue, the open permission requests, and last a `session.status`.
 */
export interface ChatHello {
  /**
   * Names the frame.
   */
  kind: "hello";
  /**
   * `craft-gateway`.
   */
  server: string;
  /**
   * The gateway's version.
   */
  version: string;
  /**
   * The kinds of frame that this peer may send.
   */
  capabilities: string[];
  /**
   * The conversation's workspace folder.
   */
  folder: string;
}
/**
 * A turn began with this prompt.
 */
export interface ChatPrompt {
  /**
   * Names the frame.
   */
  kind: "session.prompt";
  /**
   * The text.
   */
  prompt: string;
  /**
   * The `requestId` of the prompt that it belongs to.
   */
  requestId?: string;
  /**
   * True when it came from a peer with only the MCP token.
   */
  external?: boolean;
}
/**
 * The waiting prompts changed.
 */
export interface ChatQueue {
  /**
   * Names the frame.
   */
  kind: "session.queue";
  /**
   * The start of each, the next one first.
   */
  prompts: string[];
}
/**
 * Starts a turn, or queues one while another runs.
 */
export interface PromptRequest {
  /**
   * Names the frame.
   */
  kind: "user.prompt";
  /**
   * The text, of at most 256 KiB.
   */
  prompt: string;
  /**
   * Repeated in the frames about this turn. At most 256 bytes.
   */
  requestId?: string;
}
/**
 * Interrupts the running turn. The next queued prompt then starts.
 */
export interface InterruptRequest {
  /**
   * Names the frame.
   */
  kind: "session.stop";
}
/**
 * Ends the conversation, with its queue, and starts afresh.
 */
export interface ClearRequest {
  /**
   * Names the frame.
   */
  kind: "session.clear";
}
/**
 * The person's answer. Only a peer with the window key may send it.
 */
export interface PermissionAnswer {
  /**
   * Names the frame.
   */
  kind: "permission.answer";
  /**
   * The request's id.
   */
  id: string;
  /**
   * One of the request's choices.
   */
  choice: PermissionChoice;
}
/**
 * Forget all but the hello: the conversation was cleared, or this peer fell too far behind. What follows is as after a hello.
 */
export interface ChatReset {
  /**
   * Names the frame.
   */
  kind: "session.reset";
}
/**
 * How the chat runs. An editor's values win over those of `config.toml`.
 */
export interface ChatSettings {
  /**
   * Claude Code's program: a name on `PATH`, or a full path. By default it is looked for.
   */
  binary?: string;
  /**
   * Arguments to add to the gateway's own.
   */
  args?: string[];
  /**
   * The working folder. A relative one is taken from the workspace, which is also the default.
   */
  cwd?: string;
  /**
   * Variables for Claude Code.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * False closes `/chat` to the MCP token.
   */
  mirror?: boolean;
  /**
   * A loopback port that serves the mirror too, such as 4791.
   */
  port?: number;
  /**
   * The browser origins that may use the mirror, such as `chrome-extension://<id>`.
   */
  origins?: string[];
}
/**
 * A turn began or ended, or a peer has caught up.
 */
export interface ChatStatus {
  /**
   * Names the frame.
   */
  kind: "session.status";
  /**
   * Where the conversation stands.
   */
  status: TurnStatus;
  /**
   * The `requestId` of the prompt that it belongs to.
   */
  requestId?: string;
}
/**
 * Claude Code waits for leave to run a tool.
 */
export interface PermissionRequest {
  /**
   * Names the frame.
   */
  kind: "permission.request";
  /**
   * Repeated in the answer.
   */
  id: string;
  /**
   * The tool, as Claude Code names it.
   */
  tool: string;
  /**
   * Its arguments.
   */
  input: RawObject;
  /**
   * The title of the app that the tool belongs to.
   */
  app?: string;
  /**
   * The answers to offer.
   */
  choices: PermissionChoice[];
}
/**
 * A permission request is no longer open.
 */
export interface PermissionResolved {
  /**
   * Names the frame.
   */
  kind: "permission.resolved";
  /**
   * The request's id.
   */
  id: string;
  /**
   * Absent when it was withdrawn.
   */
  choice?: PermissionChoice;
}
/**
 * An editor's chat view has started, and needs the whole conversation.
 */
export interface ChatViewReady {
  /**
   * Names the message.
   */
  type: "chat-ready";
}
/**
 * One thing that is wrong, or worth knowing.
 */
export interface CheckFinding {
  /**
   * Whether it fails the check.
   */
  level: CheckLevel;
  /**
   * The rule's id, such as `wrong-origin`. More may be added.
   */
  rule: string;
  /**
   * The rule, in words.
   */
  requirement: string;
  /**
   * The field, header, cookie, address or tool at fault.
   */
  field?: string;
  /**
   * What was seen.
   */
  problem: string;
  /**
   * How to mend it.
   */
  fix: string;
}
/**
 * What the check found.
 */
export interface CheckReport {
  /**
   * True when no finding is an error.
   */
  ok: boolean;
  /**
   * The page, without its query.
   */
  url: string;
  /**
   * The origin from which it was framed.
   */
  origin: string;
  /**
   * The browser's name and version.
   */
  browser: string;
  /**
   * The app's id, if the page gave a valid session.
   */
  app?: string;
  /**
   * The app's name, if the page gave a valid session.
   */
  title?: string;
  /**
   * How agents reach the page, if it said so.
   */
  mode?: CheckMode;
  /**
   * The app's tools.
   */
  tools: CheckedTool[];
  /**
   * The ids of the rules that were tried and kept. A rule that depends on a broken one is not tried.
   */
  passed: string[];
  /**
   * Errors, then notes; at most 200 of each.
   */
  findings: CheckFinding[];
}
/**
 * One of the app's tools.
 */
export interface CheckedTool {
  /**
   * The app's name for it.
   */
  name: string;
  /**
   * Its name for agents, if the app is added under its own id.
   */
  offeredAs: string;
  /**
   * The start of its description.
   */
  description: string;
  /**
   * Whether the default tool list shows it.
   */
  listed: boolean;
}
/**
 * Answered with `ResourceChildren`.
 */
export interface ChildrenRequest {
  /**
   * Names the message.
   */
  type: "children";
  /**
   * The folder of the window that asks.
   */
  workspace?: string;
  /**
   * The keys from the root to a node. The first is an app's id; none gives the apps.
   */
  path: string[];
  /**
   * The `page` of a node that stands for part of a long list.
   */
  page?: number;
  /**
   * True for the whole list, neither in groups nor in pages.
   */
  flat?: boolean;
}
/**
 * One answer to a question.
 */
export interface Choice {
  /**
   * Repeated in the answer.
   */
  id: string;
  /**
   * The button's text.
   */
  label: string;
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
 * One block of a message.
 */
export interface ClaudeBlock {
  /**
   * `text`, `thinking`, `tool_use`, `tool_result` or `image`; others are not shown.
   */
  type: string;
  /**
   * In `text`: Markdown, or a tool's plain text.
   */
  text?: string;
  /**
   * In `thinking`: the text.
   */
  thinking?: string;
  /**
   * In `tool_use`: the call's id.
   */
  id?: string;
  /**
   * In `tool_use`: the tool.
   */
  name?: string;
  /**
   * In `tool_use`: the arguments.
   */
  input?: JsonValue;
  /**
   * In `tool_result`: the call's id.
   */
  tool_use_id?: string;
  /**
   * In `tool_result`: text, or a list of blocks.
   */
  content?: JsonValue;
  /**
   * In `tool_result`: whether the call failed.
   */
  is_error?: boolean;
  /**
   * In `image`: the picture.
   */
  source?: ClaudeImage;
}
/**
 * Something that Claude Code asks of the gateway.
 */
export interface ClaudeControl {
  /**
   * `can_use_tool` asks for permission.
   */
  subtype: string;
  /**
   * The tool.
   */
  tool_name?: string;
  /**
   * Its arguments.
   */
  input?: RawObject;
}
/**
 * A piece of a block.
 */
export interface ClaudeDelta {
  /**
   * Of text.
   */
  text?: string;
  /**
   * Of thinking.
   */
  thinking?: string;
  /**
   * Of a tool's arguments.
   */
  partial_json?: string;
}
/**
 * What the gateway reads of a line of Claude Code's output.
 */
export interface ClaudeHead {
  /**
   * The sort of line.
   */
  type: string;
  /**
   * Narrows `type`.
   */
  subtype?: string;
  /**
   * What `--resume` takes.
   */
  session_id?: string;
  /**
   * The id of a control request.
   */
  request_id?: string;
  /**
   * A control request.
   */
  request?: ClaudeControl;
  /**
   * Why the model's API refused, such as `authentication_failed`.
   */
  error?: RawValue;
}
/**
 * A picture. One that is given by URL is not loaded.
 */
export interface ClaudeImage {
  /**
   * Its media type.
   */
  media_type?: string;
  /**
   * Its bytes, in base64.
   */
  data?: string;
}
/**
 * What the chat view reads of a line of Claude Code's output.
 */
export interface ClaudeLine {
  /**
   * `system`, `stream_event`, `assistant`, `user` or `result`; others are not shown.
   */
  type: string;
  /**
   * Narrows `type`.
   */
  subtype?: string;
  /**
   * In `init`: the model.
   */
  model?: string;
  /**
   * In `init`: the working folder.
   */
  cwd?: string;
  /**
   * In `init`: the MCP servers.
   */
  mcp_servers?: ClaudeServer[];
  /**
   * A string in a subagent's lines.
   */
  parent_tool_use_id?: string | null;
  /**
   * In `stream_event`: a `ClaudeStreamEvent`.
   */
  event?: JsonValue;
  /**
   * In `assistant` and `user`: a `ClaudeMessage`.
   */
  message?: JsonValue;
  /**
   * In `result`: whether the turn failed.
   */
  is_error?: boolean;
  /**
   * In `result`: why it failed.
   */
  errors?: string[];
  /**
   * In `result`: starts with `aborted` after an interrupt.
   */
  terminal_reason?: string;
  /**
   * In `result`: the turn's time.
   */
  duration_ms?: number;
  /**
   * In `result`: the cost so far.
   */
  total_cost_usd?: number;
  /**
   * In `result`: the turn's tokens.
   */
  usage?: ClaudeUsage;
}
/**
 * An MCP server of Claude Code.
 */
export interface ClaudeServer {
  /**
   * Its name.
   */
  name: string;
  /**
   * Such as `connected` or `failed`.
   */
  status: string;
}
/**
 * A message of the model, or tools' results.
 */
export interface ClaudeMessage {
  /**
   * Each a `ClaudeBlock`.
   */
  content: JsonValue[];
}
/**
 * A step of a message that is being written.
 */
export interface ClaudeStreamEvent {
  /**
   * Such as `content_block_start` or `content_block_delta`.
   */
  type: string;
  /**
   * The block that starts.
   */
  content_block?: ClaudeBlock;
  /**
   * What the latest block gains.
   */
  delta?: ClaudeDelta;
}
/**
 * Counts of tokens.
 */
export interface ClaudeUsage {
  /**
   * Read afresh.
   */
  input_tokens?: number;
  /**
   * Read into the cache.
   */
  cache_creation_input_tokens?: number;
  /**
   * Read from the cache.
   */
  cache_read_input_tokens?: number;
  /**
   * Written.
   */
  output_tokens?: number;
}
/**
 * What a client says of itself.
 */
export interface ClientInfo {
  /**
   * Its program's name.
   */
  name?: string;
}
/**
 * Close an app's panel.
 */
export interface CloseCommand {
  /**
   * Names the message.
   */
  type: "close";
  /**
   * The app's id.
   */
  app: string;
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
 * What a command prints in place of its report when it cannot do its work.
 */
export interface CommandFailure {
  /**
   * The cause.
   */
  error: string;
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
 * A remote MCP server. Its key is never here: `craft-gateway connection key NAME` supplies it.
 */
export interface ConfigConnection {
  /**
   * The server's address, which is the endpoint `mcp`. It must be HTTPS unless it is loopback.
   */
  url: string;
  /**
   * Its name, for display.
   */
  title?: string;
  /**
   * False withdraws its app. The default is true.
   */
  enabled?: boolean;
  /**
   * The provider that recognised its key.
   */
  provider?: string;
  /**
   * True for the connection that its provider's commands use. By default that is the first.
   */
  active?: boolean;
  /**
   * The provider's other addresses, by name.
   */
  endpoints?: {
    [k: string]: string;
  };
  /**
   * The provider's options.
   */
  options?: JsonObject;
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
   * The chat's settings.
   */
  chat?: ChatSettings;
  /**
   * The apps, by id.
   */
  apps?: {
    [k: string]: ConfigApp;
  };
  /**
   * The connections, by name.
   */
  connections?: {
    [k: string]: ConfigConnection;
  };
  /**
   * What agents may do.
   */
  policy?: ConfigPolicy;
  /**
   * The web viewer.
   */
  web?: ConfigWeb;
}
/**
 * The policy. Where several patterns match a tool, the one with the most literal characters wins, and then the strictest.
 */
export interface ConfigPolicy {
  /**
   * The rules, by pattern over `<app>_<tool>`.
   */
  tools?: {
    [k: string]: ToolPolicy;
  };
}
/**
 * The web viewer's settings.
 */
export interface ConfigWeb {
  /**
   * The hosts that it may show besides loopback, each `name` or `name:port`.
   */
  hosts?: string[];
}
/**
 * The answer to every request, and what `craft-gateway connection --json` prints.
 */
export interface ConnectionReport {
  /**
   * Every connection, by name.
   */
  connections: ConnectionStatus[];
  /**
   * The name of the one that the request was about.
   */
  subject?: string;
  /**
   * Where a key that was just given is kept.
   */
  key?: KeptKey;
  /**
   * For `recognise`: the name that the key's provider would give its connection.
   */
  recognised?: string;
  /**
   * A fault of `config.toml`.
   */
  notice?: string;
}
/**
 * Waits a moment for connections that are starting.
 */
export interface ListConnections {
  /**
   * Names the message.
   */
  type: "list";
}
/**
 * Asks whether a provider recognises a key. It is sent nowhere.
 */
export interface RecogniseKey {
  /**
   * Names the message.
   */
  type: "recognise";
  /**
   * The API key.
   */
  key: string;
}
/**
 * Tries a key, and if it works binds it to the connection's present endpoints in place of the old one.
 */
export interface ReplaceConnectionKey {
  /**
   * Names the message.
   */
  type: "key";
  /**
   * The connection's name.
   */
  name: string;
  /**
   * The API key.
   */
  key: string;
  /**
   * The environment variable that the key came from. With it, the key is stored nowhere.
   */
  variable?: string;
}
/**
 * Tries each endpoint, on the session that it has. A rejected key is not sent.
 */
export interface TestConnection {
  /**
   * Names the message.
   */
  type: "test";
  /**
   * The connection's name.
   */
  name: string;
}
/**
 * Starts a new session, also with a key that was rejected.
 */
export interface Reconnect {
  /**
   * Names the message.
   */
  type: "reconnect";
  /**
   * The connection's name.
   */
  name: string;
}
/**
 * Removes a connection and forgets its key.
 */
export interface RemoveConnection {
  /**
   * Names the message.
   */
  type: "remove";
  /**
   * The connection's name.
   */
  name: string;
}
/**
 * What a client's environment holds for connections. Every client of ours sends it on finding the gateway.
 */
export interface OfferEnvironment {
  /**
   * Names the message.
   */
  type: "offer";
  /**
   * Keys by slot.
   */
  keys?: {
    [k: string]: string;
  };
  /**
   * Its proxy, which a gateway that has none adopts.
   */
  proxy?: ProxySettings;
}
/**
 * Writes `.craft/AVAILABLE.md`. Answered with `WrittenFiles`.
 */
export interface ContextRequest {
  /**
   * Names the message.
   */
  type: "context";
  /**
   * The workspace's folder.
   */
  workspace: string;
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
  /**
   * The folder that the asking command runs in. A workbench that is opened for it may lend its files.
   */
  workspace?: string;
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
 * Forget which apps the person has trusted or lent files to, and what the chat may always run.
 */
export interface ForgetRequest {
  /**
   * Names the message.
   */
  type: "forget";
}
/**
 * List the files that an open app has exported, and any transfers that are still running.
 */
export interface CraftAppFilesInput {
  /**
   * The app's id.
   */
  app: string;
}
/**
 * The result of `craft_app_files`, as JSON text.
 */
export interface CraftAppFilesResult {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's `KeptFile` entries.
   */
  files: JsonValue[];
  /**
   * Transfers that outlasted their call.
   */
  transfers?: TransferStatus[];
}
/**
 * A transfer that outlasted its call.
 */
export interface TransferStatus {
  /**
   * The workspace file.
   */
  path: string;
  /**
   * `send` or `get`.
   */
  direction: string;
  /**
   * `running`, `done` or `failed`.
   */
  state: string;
  /**
   * How many bytes have moved.
   */
  bytes: number;
  /**
   * The outcome.
   */
  message?: string;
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
 * Save a file that an app has exported into the workspace. Export it with the app's own tool first.
 */
export interface CraftGetFileInput {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The exported file's name.
   */
  name: string;
  /**
   * Where to save it. Missing folders are created.
   */
  path: string;
  /**
   * Replace a file that is there.
   */
  overwrite?: boolean;
  /**
   * Seconds to wait for the export. By default 30; 0 takes what the app has now.
   */
  wait?: number;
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
 * Send a workspace file to an open app, which opens or imports it. The content does not pass through you.
 */
export interface CraftSendFileInput {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The file: relative to the workspace, or absolute within it.
   */
  path: string;
}
/**
 * Show entities and their relations to the user, who can arrange them.
 */
export interface Diagram {
  /**
   * The arrangement is remembered under this id.
   */
  id: string;
  /**
   * The heading.
   */
  title: string;
  /**
   * Where the entities come from.
   */
  subtitle?: string;
  /**
   * The entity that the diagram is about.
   */
  focus?: string;
  /**
   * The boxes.
   *
   * @maxItems 2000
   */
  entities: DiagramEntity[];
  /**
   * The lines.
   *
   * @maxItems 10000
   */
  relations: DiagramRelation[];
}
/**
 * One box.
 */
export interface DiagramEntity {
  /**
   * Unique in the diagram.
   */
  name: string;
  /**
   * Shown on hover.
   */
  description?: string;
  /**
   * Entities of one group are placed together.
   */
  group?: string;
  /**
   * It is only there because something relates to it.
   */
  outside?: boolean;
  /**
   * Its rows.
   */
  fields?: DiagramField[];
}
/**
 * One row of a box.
 */
export interface DiagramField {
  /**
   * On the left.
   */
  name: string;
  /**
   * On the right.
   */
  type: string;
  /**
   * Shown on hover.
   */
  description?: string;
  /**
   * It refers to another entity.
   */
  link?: boolean;
}
/**
 * One line. An end is one unless it is said to be many.
 */
export interface DiagramRelation {
  /**
   * An entity's name.
   */
  from: string;
  /**
   * Another entity's name.
   */
  to: string;
  /**
   * Shown on the line, which starts at the field of this name.
   */
  label?: string;
  /**
   * Many of `from` may take part.
   */
  fromMany?: boolean;
  /**
   * Many of `to` may take part.
   */
  toMany?: boolean;
}
/**
 * How a person has arranged one diagram.
 */
export interface DiagramLayout {
  /**
   * The diagram's id.
   */
  id: string;
  /**
   * The boxes.
   */
  places: DiagramPlace[];
  /**
   * The lines that bend around boxes.
   */
  routes: DiagramRoute[];
}
/**
 * Where a box is.
 */
export interface DiagramPlace {
  /**
   * The entity's name.
   */
  name: string;
  /**
   * Its left edge.
   */
  x: number;
  /**
   * Its top edge.
   */
  y: number;
  /**
   * Whether its fields show.
   */
  open: boolean;
}
/**
 * The points that a line passes.
 */
export interface DiagramRoute {
  /**
   * Names the relation.
   */
  key: string;
  /**
   * In order.
   */
  points: DiagramPoint[];
}
/**
 * A point of the diagram.
 */
export interface DiagramPoint {
  /**
   * To the right.
   */
  x: number;
  /**
   * Downwards.
   */
  y: number;
}
/**
 * The value of `craft-diagram:layouts` in localStorage.
 */
export interface DiagramStore {
  /**
   * The format's version.
   */
  version: number;
  /**
   * The one changed last comes last.
   */
  layouts: DiagramLayout[];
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
 * At most 1 MiB of a file.
 */
export interface FilePart {
  /**
   * The part, in base64.
   */
  data: string;
  /**
   * The whole file's size in bytes.
   */
  size: number;
  /**
   * Differs between two parts if the file changed meanwhile.
   */
  stamp: string;
}
/**
 * The answer to a `files` report. Its `value` is the page's, except that `read` gives a `FilePart`, and `drop` a `HandedPaths` whose files the panel then reads.
 */
export interface FilesCommand {
  /**
   * Names the message.
   */
  type: "files-reply";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The document that asked.
   */
  page: string;
  /**
   * The report's id.
   */
  id: string;
  /**
   * Whether it succeeded.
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
 * A page's `craft-embed:files` request, or one part of it. The panel cuts a file into parts of at most 1 MiB, and has at most 8 reports unanswered. To write, it sends the first part alone, then the rest in any order, and `done` once all are answered.
 */
export interface FilesReport {
  /**
   * Names the message.
   */
  type: "files";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The document that asks.
   */
  page: string;
  /**
   * Chosen by the panel, and repeated in the answer.
   */
  id: string;
  /**
   * The page's `op`, as it was sent.
   */
  op: string;
  /**
   * The page's `path`.
   */
  path?: string;
  /**
   * The page's `name`.
   */
  name?: string;
  /**
   * The page's `near`.
   */
  near?: string;
  /**
   * The page's `uris`.
   */
  uris?: string[];
  /**
   * For `read` and `write`: where the part starts.
   */
  offset?: number;
  /**
   * For `write`: the same for every part of one file.
   */
  upload?: string;
  /**
   * For `write`: the part, in base64.
   */
  data?: string;
  /**
   * For `write`: the whole file's size, in every report.
   */
  size?: number;
  /**
   * For `write`: true when the file is complete with this report.
   */
  done?: boolean;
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
 * The value of `list`, in natural order.
 */
export interface FolderListing {
  /**
   * The folders' names.
   */
  folders: string[];
  /**
   * The files.
   */
  files: ListedFile[];
}
/**
 * One file in a folder.
 */
export interface ListedFile {
  /**
   * Its name.
   */
  name: string;
  /**
   * Its size in bytes.
   */
  size: number;
  /**
   * When it last changed, as ISO 8601.
   */
  modified: string;
}
/**
 * What `forget` did.
 */
export interface Forgotten {
  /**
   * Always true.
   */
  forgotten: boolean;
}
/**
 * Answered with a `RunForm`.
 */
export interface FormRequest {
  /**
   * Names the message.
   */
  type: "form";
  /**
   * What is to be run.
   */
  target: RunTarget;
  /**
   * Values to fill in.
   */
  arguments?: JsonObject;
}
/**
 * The claims of an API key, which is a JWT.
 */
export interface FuuzClaims {
  /**
   * The tenant.
   */
  tenantId: string;
  /**
   * Its enterprise.
   */
  enterpriseId: string;
  /**
   * The environment's host, with or without a scheme.
   */
  aud?: RawValue;
  /**
   * The same, where `aud` lacks it.
   */
  iss?: RawValue;
}
/**
 * Deploy a component's version, once the user confirms. Deploying a data model is asynchronous and may alter records.
 */
export interface FuuzDeployInput {
  /**
   * What is deployed.
   */
  componentType: FuuzComponent;
  /**
   * The id of a ScreenVersion, DataFlowVersion, DataModelVersion or SavedTransformVersion.
   */
  versionId: string;
  /**
   * For flows only.
   */
  forceStopPreviousVersions?: boolean;
}
/**
 * Show the user an entity diagram of one model, one module, or with neither, the application.
 */
export interface FuuzDiagramInput {
  /**
   * A model's name.
   */
  model?: string;
  /**
   * A module's id or name.
   */
  module?: string;
  /**
   * The model's. Default: application.
   */
  service?: FuuzService;
}
/**
 * A model's field.
 */
export interface FuuzField {
  /**
   * Its name.
   */
  name: string;
  /**
   * In GraphQL's notation, such as [Bin!].
   */
  type: string;
  /**
   * What it holds.
   */
  description?: string | null;
}
/**
 * Find data models by name or description. The best match comes with its fields.
 */
export interface FuuzFindInput {
  /**
   * A name, or words.
   */
  query: string;
}
/**
 * What find_model returns.
 */
export interface FuuzFindResult {
  /**
   * How many models match.
   */
  found: number;
  /**
   * The best twenty.
   */
  models: FuuzModel[];
  /**
   * What could not be read, and why.
   */
  note?: string;
}
/**
 * A data model.
 */
export interface FuuzModel {
  /**
   * Its name.
   */
  name: string;
  /**
   * What it holds.
   */
  description?: string | null;
  /**
   * Added by the gateway.
   */
  service?: FuuzService;
  /**
   * Added by the gateway.
   */
  module?: string;
  /**
   * If asked for.
   */
  fields?: FuuzField[];
}
/**
 * Run a data flow, which may change the tenant's data. Web flows cannot be run.
 */
export interface FuuzFlowInput {
  /**
   * The id of a DataFlow record.
   */
  flowId: string;
  /**
   * The flow's input. Default: {}.
   */
  payload?: RawValue;
}
/**
 * A Fuuz connection's `options` in config.toml.
 */
export interface FuuzOptions {
  /**
   * From the key.
   */
  tenantId: string;
  /**
   * From the key.
   */
  enterpriseId: string;
  /**
   * The key's host, less .fuuz.app.
   */
  slug: string;
  /**
   * What Open in Fuuz opens. Default: the key's host.
   */
  app?: string;
  /**
   * Whether deploying is offered. Default: false.
   */
  deploy?: boolean;
}
/**
 * One key of an order.
 */
export interface FuuzOrder {
  /**
   * A field's name.
   */
  field: string;
  /**
   * asc or desc.
   */
  direction: string;
}
/**
 * Read a data model's records as JSON. `retrieved` counts them before the limit.
 */
export interface FuuzQueryInput {
  /**
   * The model's name.
   */
  model: string;
  /**
   * If there are none, all but relations.
   */
  fields?: string[];
  /**
   * Such as {"name":{"_eq":"Paint"}}. Default: all.
   */
  where?: RawObject;
  /**
   * Such as [{"field":"name","direction":"asc"}].
   */
  orderBy?: FuuzOrder[];
  /**
   * The most records to return. Default: 100.
   */
  limit?: number;
  /**
   * Default: application.
   */
  service?: FuuzService;
}
/**
 * What query_model returns.
 */
export interface FuuzQueryResult {
  /**
   * How many the tenant sent, before the limit.
   */
  retrieved: number;
  /**
   * The records.
   */
  records: RawValue[];
}
/**
 * A record of the models that describe an application. It has the fields that were asked for.
 */
export interface FuuzRecord {
  /**
   * Its id.
   */
  id: string;
  /**
   * Its name.
   */
  name?: string | null;
  /**
   * Of a Module.
   */
  moduleGroupId?: string | null;
  /**
   * Of a Screen, DataFlow or DataModel.
   */
  moduleId?: string | null;
  /**
   * Of a DataModel.
   */
  dataModelTypeId?: string | null;
  /**
   * Of a DataFlow.
   */
  dataFlowTypeId?: string | null;
  /**
   * Of a SavedTransform.
   */
  scriptLanguageId?: string | null;
  /**
   * Of a SavedQuery.
   */
  savedQueryOperationTypeId?: string | null;
  /**
   * Of a SavedQuery.
   */
  queryText?: string | null;
}
/**
 * One model's reference to another.
 */
export interface FuuzReference {
  /**
   * The model that refers.
   */
  fromModelName: string;
  /**
   * Its field.
   */
  fromModelFieldName?: string | null;
  /**
   * That field's type.
   */
  fromModelRelationType?: string | null;
  /**
   * The model that is referred to.
   */
  toModelName: string;
}
/**
 * Post JSON to a webhook topic, which starts the flows that listen to it.
 */
export interface FuuzWebhookInput {
  /**
   * The topic's name.
   */
  topic: string;
  /**
   * Any JSON. Default: {}.
   */
  body?: RawValue;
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
 * The panel reads these files and sends them to its page in one `craft-embed:open-files`.
 */
export interface HandCommand {
  /**
   * Names the message.
   */
  type: "hand";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The document that they are for.
   */
  page: string;
  /**
   * Their paths within the workspace.
   */
  paths: string[];
}
/**
 * Files for a panel to read on its page's behalf.
 */
export interface HandedPaths {
  /**
   * Their paths within the workspace.
   */
  paths: string[];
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
 * One exported file.
 */
export interface KeptFile {
  /**
   * Its name.
   */
  name: string;
  /**
   * Its size in bytes.
   */
  size: number;
  /**
   * `tab` for a download that the page kept, `app` for a file of the app's own.
   */
  from: string;
  /**
   * For a kept download: when it was made, as ISO 8601. It differs for each export of one name.
   */
  saved?: string;
  /**
   * For a file of the app's own: its path there.
   */
  path?: string;
}
/**
 * The files that a page has exported.
 */
export interface KeptFiles {
  /**
   * The app's id.
   */
  app: string;
  /**
   * The files.
   */
  files: KeptFile[];
}
/**
 * Where a key is kept.
 */
export interface KeptKey {
  /**
   * The name to store it under. It stands for this key and the origins that it may go to.
   */
  slot: string;
  /**
   * Why it is not in the system's keychain, unless it is or comes from a variable.
   */
  keychainFault?: string;
}
/**
 * A part of the newest file of a name.
 */
export interface KeptPart {
  /**
   * The file's name.
   */
  name: string;
  /**
   * The whole file's size in bytes.
   */
  size: number;
  /**
   * Where the part starts.
   */
  offset: number;
  /**
   * The part, in base64.
   */
  data: string;
}
/**
 * Ties a connection's key to the origins that it was given for. It does not hold the key.
 */
export interface KeyBinding {
  /**
   * Random, and new for each key. With the connection's name and the origins it makes the slot that the key is stored under.
   */
  id: string;
  /**
   * The only origins that the key is sent to.
   */
  origins: string[];
  /**
   * The environment variable that holds the key.
   */
  variable?: string;
}
/**
 * Show this app's panel, creating or waking it if need be.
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
   * True to send `hello` now, although it does not differ.
   */
  greet?: boolean;
  /**
   * Absent when all is well.
   */
  note?: PanelNote;
  /**
   * A question for the person. Absent when there is none, or no longer one.
   */
  question?: Question;
  /**
   * True while agents' calls to this app are held.
   */
  paused?: boolean;
  /**
   * Absent until an agent has used the app.
   */
  activity?: PanelActivity;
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
 * Show the chat, where a permission request waits.
 */
export interface ShowChatCommand {
  /**
   * Names the message.
   */
  type: "show-chat";
}
/**
 * Something that the person asked for has failed.
 */
export interface TellCommand {
  /**
   * Names the message.
   */
  type: "tell";
  /**
   * What and why, as plain text.
   */
  text: string;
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
  /**
   * True while the person has not trusted the workspace. It then lends nothing.
   */
  untrusted?: boolean;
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
 * The person wants files opened in an app whose panel has been reported. They are handed over once its page is ready.
 */
export interface OpenFilesReport {
  /**
   * Names the message.
   */
  type: "open-files";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The files' absolute paths.
   */
  paths: string[];
}
/**
 * The person pressed Pause or Resume. It holds for the app in the window's workspace.
 */
export interface PauseReport {
  /**
   * Names the message.
   */
  type: "pause";
  /**
   * The app's id.
   */
  app: string;
  /**
   * True for Pause.
   */
  paused: boolean;
}
/**
 * The person changed a rule of the policy.
 */
export interface PolicyReport {
  /**
   * Names the message.
   */
  type: "policy";
  /**
   * The rule's pattern.
   */
  pattern: string;
  /**
   * Absent to remove the rule.
   */
  policy?: ToolPolicy;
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
 * Opens an app's panel.
 */
export interface OpenAppAction {
  /**
   * Names the message.
   */
  type: "open";
  /**
   * What it does, for a menu.
   */
  label: string;
  /**
   * The app's id.
   */
  app: string;
}
/**
 * A message between an editor's extension host and a panel, with its long runs of base64 as bytes. Its JSON text is the first of `texts`, the first of `runs` in base64, the second of `texts`, and so on.
 */
export interface PackedMessage {
  /**
   * Names the message.
   */
  type: "packed";
  /**
   * What stands around the runs.
   */
  texts: string[];
  /**
   * Each a `Uint8Array`.
   */
  runs: JsonValue[];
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
 * What agents are doing in one panel.
 */
export interface PanelActivity {
  /**
   * Which agent runs or last ran which tool, as plain text.
   */
  text: string;
  /**
   * Whether a call is running or held now.
   */
  running: boolean;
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
 * A proxy for HTTPS, as the environment names it.
 */
export interface ProxySettings {
  /**
   * `HTTPS_PROXY`. It may hold a password.
   */
  url: string;
  /**
   * `NO_PROXY`.
   */
  except?: string;
}
/**
 * Something that only the person may decide.
 */
export interface Question {
  /**
   * Repeated in the answer.
   */
  id: string;
  /**
   * The question, as plain text.
   */
  text: string;
  /**
   * The buttons, in order. The last one declines.
   */
  choices: Choice[];
  /**
   * Longer plain text to show below it, with its line breaks.
   */
  detail?: string;
  /**
   * When present, the question has a text field, which starts with this.
   */
  input?: string;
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
  /**
   * Who the client is, from 2026-07-28 on.
   */
  "io.modelcontextprotocol/clientInfo"?: ClientInfo;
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
   * For `initialize`: who the client is.
   */
  clientInfo?: ClientInfo;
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
 * Lets the person edit the arguments, runs the target and shows the reply.
 */
export interface RunAction {
  /**
   * Names the message.
   */
  type: "run";
  /**
   * What it does, for a menu.
   */
  label: string;
  /**
   * What is to be run.
   */
  target: RunTarget;
  /**
   * Values to fill in.
   */
  arguments?: JsonObject;
  /**
   * True to run it with `arguments` as they are.
   */
  immediate?: boolean;
}
/**
 * Shows something in an app's panel, such as a diagram, by a `ShowRequest`.
 */
export interface ShowAction {
  /**
   * Names the message.
   */
  type: "show";
  /**
   * What it does, for a menu.
   */
  label: string;
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's own name for the tool.
   */
  tool: string;
  /**
   * Its arguments.
   */
  arguments: JsonObject;
}
/**
 * Opens a page in the person's browser.
 */
export interface UrlAction {
  /**
   * Names the message.
   */
  type: "url";
  /**
   * What it does, for a menu.
   */
  label: string;
  /**
   * An HTTP or HTTPS address.
   */
  url: string;
}
/**
 * Changes the policy by a `SwitchRequest`.
 */
export interface SwitchAction {
  /**
   * Names the message.
   */
  type: "switch";
  /**
   * What it does, for a menu.
   */
  label: string;
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's own name for the tool.
   */
  tool: string;
  /**
   * The new position.
   */
  to: SwitchPosition;
}
/**
 * The children of a node.
 */
export interface ResourceChildren {
  /**
   * In the order to show them.
   */
  nodes: ResourceNode[];
}
/**
 * One row of the Resources view. All its texts are plain.
 */
export interface ResourceNode {
  /**
   * Its step in a path, unique among its siblings.
   */
  key: string;
  /**
   * Its name.
   */
  label: string;
  /**
   * Shown beside the name.
   */
  description?: string;
  /**
   * Shown on hover.
   */
  tooltip?: string;
  /**
   * Its kind.
   */
  icon: ResourceIcon;
  /**
   * Whether it can be expanded.
   */
  hasChildren: boolean;
  /**
   * What is wrong with it, and why.
   */
  problem?: string;
  /**
   * What can be done with it. A click on a leaf does the first, unless that is a switch.
   */
  actions: ResourceAction[];
  /**
   * Set when it stands for part of a long list. Its children are then asked for with its parent's path and this number.
   */
  page?: number;
}
/**
 * Lists an app again, and drops what its provider has cached.
 */
export interface SyncRequest {
  /**
   * Names the message.
   */
  type: "sync";
  /**
   * The app's id. Absent means every app.
   */
  app?: string;
  /**
   * The folder of the window that asks.
   */
  workspace?: string;
}
/**
 * Checks the arguments and makes the call. Answered with a `RunReply`.
 */
export interface RunRequest {
  /**
   * Names the message.
   */
  type: "run";
  /**
   * The folder of the window that asks.
   */
  workspace?: string;
  /**
   * What is to be run.
   */
  target: RunTarget;
  /**
   * The arguments: a JSON object, in which comments are allowed.
   */
  text: string;
}
/**
 * Opens an app's panel and calls one of its tools. Answered with a `RunReply`.
 */
export interface ShowRequest {
  /**
   * Names the message.
   */
  type: "show";
  /**
   * The folder of the window that asks.
   */
  workspace?: string;
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's own name for the tool.
   */
  tool: string;
  /**
   * Its arguments.
   */
  arguments: JsonObject;
}
/**
 * Changes the policy for one tool.
 */
export interface SwitchRequest {
  /**
   * Names the message.
   */
  type: "switch";
  /**
   * The app's id.
   */
  app: string;
  /**
   * The app's own name for the tool.
   */
  tool: string;
  /**
   * The new position.
   */
  to: SwitchPosition;
}
/**
 * Writes the skills to `.claude/skills/`. Answered with `WrittenFiles`.
 */
export interface SkillsRequest {
  /**
   * Names the message.
   */
  type: "skills";
  /**
   * The workspace's folder.
   */
  workspace: string;
}
/**
 * Gives the workspace's chat the job of validating a UI.
 */
export interface ValidateRequest {
  /**
   * Names the message.
   */
  type: "validate";
  /**
   * The workspace's folder.
   */
  workspace: string;
  /**
   * What to check.
   */
  task: string;
  /**
   * What the agent may do unasked.
   */
  authority: Authority;
  /**
   * True to use the signed-in browser, false for the web viewer.
   */
  browser: boolean;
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
 * A document in which to write a target's arguments.
 */
export interface RunForm {
  /**
   * JSON with comments that describe each field.
   */
  text: string;
}
/**
 * What an app answered.
 */
export interface RunReply {
  /**
   * The result or the JSON-RPC error, as indented JSON.
   */
  text: string;
  /**
   * Set when the app reports a failure: its first words.
   */
  error?: string;
}
/**
 * A tool, prompt or resource of an app.
 */
export interface RunTarget {
  /**
   * The app's id.
   */
  app: string;
  /**
   * Which of the three it is.
   */
  kind: RunKind;
  /**
   * The app's own name for it. For a resource, its URI or template; the argument `uri` wins over that.
   */
  name: string;
}
/**
 * What `schema` wrote.
 */
export interface SchemaReport {
  /**
   * The contract version.
   */
  contract: number;
  /**
   * The schemas' paths.
   */
  files: string[];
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
   * For programs.
   */
  name?: string;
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
 * Runs a tool in one document.
 */
export interface WebCall {
  /**
   * Names the message.
   */
  type: "craft-web:call";
  /**
   * The URL that the site stands for.
   */
  root: string;
  /**
   * Pairs it with its result.
   */
  id: number;
  /**
   * The document that it is meant for. Any other ignores it.
   */
  document: string;
  /**
   * A viewer's tool without `web_`, `dom`, `arrival`, or `page_` and the name of one of the page's own.
   */
  tool: string;
  /**
   * The tool's input.
   */
  input: JsonObject;
  /**
   * No new ref is lower, so a ref never means an element of another document.
   */
  firstRef: number;
}
/**
 * Ends a call.
 */
export interface WebCancel {
  /**
   * Names the message.
   */
  type: "craft-web:cancel";
  /**
   * The call.
   */
  id: number;
}
/**
 * Asks for a status.
 */
export interface WebProbe {
  /**
   * Names the message.
   */
  type: "craft-web:probe";
}
/**
 * Starts or ends the picking of an element.
 */
export interface WebPickMode {
  /**
   * Names the message.
   */
  type: "craft-web:pick";
  /**
   * Whether the person is picking.
   */
  on: boolean;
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
 * What `stop` did.
 */
export interface Stopped {
  /**
   * False if no gateway was running.
   */
  stopped: boolean;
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
 * `chat/<hash>.json`: one workspace's conversation. `chat/<hash>.jsonl` holds its history, one `ChatUpdate` a line.
 */
export interface StoredChat {
  /**
   * The version of both files: 1.
   */
  version: number;
  /**
   * Claude Code's id for the conversation.
   */
  session?: string;
  /**
   * The tools that the person has allowed for this conversation.
   */
  allowed?: string[];
  /**
   * True during a turn, so that the next gateway can tell that it was cut short.
   */
  running?: boolean;
  /**
   * The prompts that wait for their turn, so that the next gateway can hand them back.
   */
  queued?: string[];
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
  /**
   * Folders that a command has served or run in, whose files a workbench may therefore lend.
   */
  lent?: string[];
  /**
   * A hash of the workspace and the app or tool, for each that the chat may always run.
   */
  chatGrants?: string[];
  /**
   * The person's answer to each app that asked for files, by a hash of its origin and the workspace.
   */
  fileGrants?: {
    [k: string]: FileAccess;
  };
  /**
   * For each connection that was given a key, where that key comes from and may go.
   */
  keyBindings?: {
    [k: string]: KeyBinding;
  };
  /**
   * The slots of the last keys that were replaced or removed.
   */
  retiredKeys?: string[];
  /**
   * A hash for each app and workspace that the person has paused.
   */
  paused?: string[];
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
 * The answer to a `TransferRequest`.
 */
export interface TransferReply {
  /**
   * Whether it succeeded.
   */
  ok: boolean;
  /**
   * The result, when `ok`.
   */
  result?: RawObject;
  /**
   * The cause, when not `ok`. For a file that the page does not have, it contains `no saved file`.
   */
  error?: string;
}
/**
 * One step of a transfer.
 */
export interface TransferRequest {
  /**
   * What is asked.
   */
  op: TransferOp;
  /**
   * For `put`: the same for every part of one file.
   */
  upload?: string;
  /**
   * For `put` and `read`: the file's name, with no folder.
   */
  name?: string;
  /**
   * For `put`: the next part, in base64. A part holds at most 16 MiB.
   */
  data?: string;
  /**
   * For `put`: true with the last part, when the page opens the file.
   */
  done?: boolean;
  /**
   * For `put`: where the file is among the lent files, so that the page can save it there again.
   */
  path?: string;
  /**
   * For `read`: where to start. By default 0.
   */
  offset?: number;
  /**
   * For `read`: how many bytes at most. By default 4 MiB.
   */
  length?: number;
}
/**
 * The document's whole state, sent whenever it changes.
 */
export interface WebStatus {
  /**
   * Names the message.
   */
  type: "craft-web:status";
  /**
   * The address took the place of the one before it in the history.
   */
  replaced: boolean;
  /**
   * A random id for this document.
   */
  document: string;
  /**
   * Its address on the site.
   */
  href: string;
  /**
   * Its title.
   */
  title: string;
  /**
   * Whether it has been parsed.
   */
  ready: boolean;
  /**
   * It loads scripts or styles from root URLs, and the site is under a prefix.
   */
  needsRoot: boolean;
  /**
   * Its WebMCP tools.
   */
  tools: WebPageTool[];
}
/**
 * A tool that the page registered through WebMCP.
 */
export interface WebPageTool {
  /**
   * Its name.
   */
  name: string;
  /**
   * Its name, for display.
   */
  title?: string;
  /**
   * What it does.
   */
  description: string;
  /**
   * Its input's schema.
   */
  inputSchema: JsonObject;
  /**
   * Its hints.
   */
  annotations?: JsonObject;
}
/**
 * Sent before a call changes anything. From then on, it is never sent again.
 */
export interface WebActing {
  /**
   * Names the message.
   */
  type: "craft-web:acting";
  /**
   * The call.
   */
  id: number;
  /**
   * What it does, as a sentence in the past tense.
   */
  did: string;
  /**
   * The element to highlight.
   */
  box?: WebBox;
}
/**
 * A call's outcome.
 */
export interface WebResult {
  /**
   * Names the message.
   */
  type: "craft-web:result";
  /**
   * The call.
   */
  id: number;
  /**
   * An MCP tool result. A screenshot's text is an SVG document, which the shell draws.
   */
  result: JsonObject;
  /**
   * The lowest ref that is still unused.
   */
  nextRef: number;
}
/**
 * Where the person points while picking.
 */
export interface WebPointed {
  /**
   * Names the message.
   */
  type: "craft-web:pointed";
  /**
   * The element. Absent when the person gave up.
   */
  box?: WebBox;
  /**
   * Its role and name.
   */
  label: string;
  /**
   * Whether the picking is over.
   */
  chosen: boolean;
}
/**
 * A link leads off the site.
 */
export interface WebLeave {
  /**
   * Names the message.
   */
  type: "craft-web:leave";
  /**
   * Where to.
   */
  url: string;
}
/**
 * A rectangle in the page's viewport, in CSS pixels.
 */
export interface WebBox {
  /**
   * Its left edge.
   */
  x: number;
  /**
   * Its top edge.
   */
  y: number;
  /**
   * Its width.
   */
  width: number;
  /**
   * Its height.
   */
  height: number;
}
/**
 * Click, and report what changed.
 */
export interface WebClickInput {
  /**
   * A ref such as e12, CSS, or role and name such as button "Save".
   */
  selector: string;
  /**
   * Instead of a plain click.
   */
  how?: WebGesture;
  /**
   * Say yes to a confirm dialog.
   */
  accept?: boolean;
}
/**
 * Close the viewer.
 */
export interface WebCloseInput {}
/**
 * Set several fields, as web_input does.
 */
export interface WebFillInput {
  /**
   * Values by selector.
   */
  fields: {
    [k: string]: string;
  };
  /**
   * Then click this.
   */
  click?: string;
}
/**
 * URL, title, forms, links, and the element that the user picked.
 */
export interface WebGetStateInput {}
/**
 * Set a field's text, a select's option, or a checkbox (true or false).
 */
export interface WebInputInput {
  /**
   * The element.
   */
  selector: string;
  /**
   * The new value.
   */
  text: string;
  /**
   * Then press Enter.
   */
  submit?: boolean;
}
/**
 * The shell's request `craft/locate` to the gateway, which alone decides what may be viewed.
 */
export interface WebLocateParams {
  /**
   * A URL, or a path in the workspace.
   */
  url: string;
}
/**
 * Console errors, warnings and failed requests.
 */
export interface WebLogsInput {}
/**
 * What the shell keeps in the browser's storage for each workspace.
 */
export interface WebMemory {
  /**
   * The format's version: 1.
   */
  version: number;
  /**
   * The latest page of each place, newest first.
   */
  recent: string[];
}
/**
 * Go to a URL or route, or through the history.
 */
export interface WebNavigateInput {
  /**
   * A URL.
   */
  url?: string;
  /**
   * Such as /about.
   */
  route?: string;
  /**
   * Instead of either.
   */
  go?: WebStep;
}
/**
 * Show a local dev server or a workspace HTML file to the user, and drive it with the web_ tools.
 */
export interface WebOpenInput {
  /**
   * Such as localhost:5173 or docs/index.html. Default: the last page.
   */
  url?: string;
}
/**
 * An element that the person pointed at.
 */
export interface WebPicked {
  /**
   * Its ref.
   */
  ref: string;
  /**
   * CSS that matches it.
   */
  selector: string;
  /**
   * Its outline.
   */
  outline: string;
  /**
   * The start of its markup.
   */
  html: string;
}
/**
 * The result of `craft/locate`: a site that stands for a server or a folder.
 */
export interface WebPlace {
  /**
   * The server's or the folder's own URL, ending in a slash.
   */
  root: string;
  /**
   * Where the browser reaches the site, ending in a slash.
   */
  site: string;
  /**
   * The page's path, query and fragment, from either.
   */
  path: string;
}
/**
 * Press a key.
 */
export interface WebPressInput {
  /**
   * Such as Enter or Control+k.
   */
  key: string;
  /**
   * Default: the focused element.
   */
  selector?: string;
}
/**
 * A picture of the page.
 */
export interface WebScreenshotInput {
  /**
   * Only this element.
   */
  selector?: string;
}
/**
 * Scroll.
 */
export interface WebScrollInput {
  /**
   * Pixels down; negative is up.
   */
  y: number;
  /**
   * Default: the page.
   */
  selector?: string;
}
/**
 * Read the page as an outline with refs.
 */
export interface WebSnapshotInput {
  /**
   * Only lines with this text.
   */
  find?: string;
  /**
   * Only this element.
   */
  selector?: string;
  /**
   * Lines to leave out at the start.
   */
  skip?: number;
  /**
   * Only what changed since the last result.
   */
  changes?: boolean;
}
/**
 * The result of `web_get_state` and the resource `web://state`, as JSON text.
 */
export interface WebState {
  /**
   * The page's address.
   */
  url: string;
  /**
   * Its title.
   */
  title: string;
  /**
   * How far it is scrolled, in pixels.
   */
  scrollY: number;
  /**
   * The first 10 forms, each as its outline.
   */
  forms: string[];
  /**
   * The first 40 links, each as its line of the outline.
   */
  links: string[];
  /**
   * What the person last picked on this page.
   */
  picked?: WebPicked;
}
/**
 * Wait for text or an element to show.
 */
export interface WebWaitInput {
  /**
   * The text.
   */
  text?: string;
  /**
   * The element.
   */
  selector?: string;
  /**
   * Wait for it to go instead.
   */
  gone?: boolean;
  /**
   * Default 10.
   */
  seconds?: number;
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
   * The API keys in the editor's secret storage, by slot.
   */
  connectionKeys?: {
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
  /**
   * The chat's settings. Its `env` is the window's whole environment.
   */
  chat?: ChatSettings;
  /**
   * What apps and agents may do with the workspace's files. Absent means `readWrite`.
   */
  workspaceFiles?: FileAccess;
}
/**
 * The value of `write`, `mkdir` and `writable`.
 */
export interface WorkspacePath {
  /**
   * The path within the workspace.
   */
  path: string;
}
/**
 * One file in the workspace.
 */
export interface WrittenFile {
  /**
   * Its path from the workspace's folder.
   */
  path: string;
  /**
   * What became of it.
   */
  outcome: WriteOutcome;
}
/**
 * What `context --json` and `skills --json` print.
 */
export interface WrittenFiles {
  /**
   * Each file that was looked at.
   */
  files: WrittenFile[];
}
