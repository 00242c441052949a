// What each scenario should come to. One that is in none of these tables fails the test.

const TASKS = "the tasks extension is not declared";
const ASKS = (capability) => `${capability} is not carried: apps are told of no client capability`;
const prefixed = (prefix, names, reason) => Object.fromEntries(names.map((name) => [prefix + name, reason]));

/** Scenarios that need something which the gateway does not declare. */
export const UNDECLARED = {
  "logging-set-level": "logging is not declared",
  "tools-call-with-logging": "logging is not declared",
  ...prefixed("resources-", ["subscribe", "unsubscribe"], "resources.subscribe is not declared"),
  "tools-call-sampling": ASKS("sampling"),
  "tools-call-elicitation": ASKS("elicitation"),
  ...prefixed("elicitation-", ["sep1034-defaults", "sep1330-enums"], ASKS("elicitation")),
  ...prefixed("input-required-result-", ["basic-sampling", "capability-check"], ASKS("sampling")),
  "input-required-result-basic-list-roots": ASKS("roots"),
  ...prefixed(
    "input-required-result-",
    ["basic-elicitation", "ignore-extra-params", "missing-input-response", "multi-round", "multiple-input-requests"],
    ASKS("elicitation"),
  ),
  ...prefixed(
    "input-required-result-",
    ["non-tool-request", "request-state", "result-type", "tampered-state"],
    ASKS("elicitation"),
  ),
  ...prefixed("tasks-", ["capability-negotiation", "dispatch-and-envelope", "lifecycle", "mrtr-composition"], TASKS),
  ...prefixed("tasks-", ["mrtr-input", "request-headers", "request-state-removal", "required-task-error"], TASKS),
  ...prefixed("tasks-", ["status-notifications", "wire-fields"], TASKS),
  "http-custom-header-server-validation":
    "no listed tool declares x-mcp-header: the gateway mirrors it to the app itself",
};

/** Scenarios that fail by design, with the only checks that may. The suite marks this one pending, and does not score it. */
export const DEPARTURES = {
  "json-schema-2020-12": {
    reason: "schemas are repaired for clients that reject $schema, references, or a combinator at the root",
    checks: /\$schema|\$defs|^sep-2106-(composition|conditional|anchor)/,
  },
};

/** Scenarios that end without a failure, but prove nothing here. They are not counted as passes. */
export const VACUOUS = {
  "server-sse-polling": "a quick call is answered as plain JSON, so there is no stream to resume",
  "input-required-result-validate-input": "any error passes, and elicitation is not carried",
};

/**
 * Scenarios that pass, each with the requests (method, then name or URI) whose answers must have come from a fixture.
 * Some would pass on a mere "no such tool". Those with none are about the gateway's own endpoint.
 */
export const PASSING = {
  "server-initialize": [],
  ping: [],
  "dns-rebinding-protection": [],
  "server-sse-multiple-streams": ["tools/list"],
  "http-header-validation": ["tools/list"],
  "server-stateless": ["missing_capability", "streaming_elicitation", "logging_tool"]
    .concat("trigger_tool_change", "trigger_prompt_change")
    .map((name) => `tools/call test_${name}`),
  caching: ["tools/list", "prompts/list", "resources/list", "resources/templates/list"],
  "completion-complete": ["completion/complete"],
  "input-required-result-unsupported-methods": ["tools/list", "prompts/list"],
  "tools-list": ["tools/list"],
  "tools-call-simple-text": ["tools/call test_simple_text"],
  "tools-call-image": ["tools/call test_image_content"],
  "tools-call-audio": ["tools/call test_audio_content"],
  "tools-call-embedded-resource": ["tools/call test_embedded_resource"],
  "tools-call-mixed-content": ["tools/call test_multiple_content_types"],
  "tools-call-error": ["tools/call test_error_handling"],
  "tools-call-with-progress": ["tools/call test_tool_with_progress"],
  "resources-list": ["resources/list"],
  "resources-read-text": ["resources/read test://static-text"],
  "resources-read-binary": ["resources/read test://static-binary"],
  "resources-templates-read": ["resources/read test://template/123/data"],
  "sep-2164-resource-not-found": ["resources/read test://nonexistent-resource-for-conformance-testing"],
  "prompts-list": ["prompts/list"],
  "prompts-get-simple": ["prompts/get test_simple_prompt"],
  "prompts-get-with-args": ["prompts/get test_prompt_with_arguments"],
  "prompts-get-embedded-resource": ["prompts/get test_prompt_with_embedded_resource"],
  "prompts-get-with-image": ["prompts/get test_prompt_with_image"],
};
