// The tenant's MCP tools. Denials and validation errors are ordinary result text, as on the platform.
const DEPLOY = "system_deploy_app_component_version";
const GUARDED_BY = { DataModel: "dataModeling", DataFlow: "orchestration", DataFlowType: "orchestration" };

export function listTools({ platform }) {
  const text = { type: "string" };
  const service = { type: "string", enum: ["application", "system"] };
  const [where, orderBy] = platform === "old" ? [text, text] : [{ type: "object" }, { type: "array" }];
  const fields = { type: "array", items: text };
  return [
    ["system_get_environment_info", "Describes the environment.", {}],
    ["system_query_model", "Queries a model.", { service, modelName: text, fields, where, orderBy }],
    ["system_list_models", "Lists the models.", { service }],
    ["system_list_model_fields", "Lists models' fields.", { service, where, fieldsWhere: where, detail: text }],
    ["system_list_model_references", "Lists references between models.", { service }],
    [DEPLOY, "Deploys a version.", { componentType: text, versionId: text }],
    ["data_flow_close_order", "Closes a work order.", { orderId: text }],
    ["recount", "Counts the bins again.", {}],
  ].map(([name, description, properties]) => ({ name, description, inputSchema: { type: "object", properties } }));
}

export function runTool(name, given, tenant) {
  const { habits, data, grant } = tenant;
  const isOld = habits.platform === "old";
  const args = { ...given };
  for (const key of ["where", "fieldsWhere", "orderBy"].filter((each) => each in given)) {
    if (isOld !== (typeof given[key] === "string")) {
      const fault = isOld
        ? JSON.stringify([{ expected: "string", path: [key] }], null, 2)
        : `data/${key} must be object`;
      return `${isOld ? "MCP error -32602: " : ""}Input validation error: Invalid arguments for tool ${name}: ${fault}`;
    }
    if (isOld) args[key] = JSON.parse(given[key]);
  }
  const denial = (subject, module) =>
    grant.denied.includes(module) &&
    `The user is not authorized to execute the query action on ${subject} in the ${module} module.`;
  const models = data.models[args.service] ?? [];
  const tron = (heading, value) =>
    `${heading} Results in TRON format:${value.length === 0 ? "" : `\n\n${toTron(value)}`}`;

  switch (name) {
    case "system_get_environment_info":
      return denial("User", "accessControl") || JSON.stringify({ ...data.environment, tenantId: tenant.id }, null, 2);
    case "system_list_models": {
      const grouped = {};
      for (const { name: model, description, module } of models)
        (grouped[module] ??= []).push({ name: model, description });
      return tron(`Found ${models.length} model(s).`, { Reference: { [args.service]: grouped } });
    }
    case "system_list_model_fields": {
      const found = matching(models, args.where).map((model) => ({ name: model.name, fields: model.fields }));
      return denial("DataModel", "dataModeling") || tron(`Found fields across ${found.length} model(s).`, found);
    }
    case "system_list_model_references":
      return denial("DataModel", "references") || tron("Found reference(s).", references(models));
    case "system_query_model": {
      const refusal = denial(args.modelName, GUARDED_BY[args.modelName] ?? "configuration") || misfit(args, data);
      if (refusal) return refusal;
      const records = query(data.records[args.modelName] ?? [], args);
      const heading = `Retrieved ${records.length} record(s) from ${args.modelName}.`;
      return isOld ? tron(heading, records) : `${heading} Results in JSON format:\n\n${JSON.stringify(records)}`;
    }
    case DEPLOY:
      tenant.deploys.push(args);
      return `Deployment of ${args.componentType} version ${args.versionId} has started.`;
    default:
      return listTools(habits).some((tool) => tool.name === name) ? `${name} ran.` : `Tool ${name} not found`;
  }
}

function misfit({ service, modelName, fields }, data) {
  const model = data.models[service]?.find(({ name }) => name === modelName);
  if (!model) return modelName in data.records ? undefined : `Model ${modelName} was not found in ${service}.`;
  const isPlain = (field) => model.fields.some(({ name, type }) => name === field && !targetOf(type));
  const stray = fields.find((field) => !isPlain(field));
  return stray && `Cannot query field "${stray}" on type "${modelName}Node".`;
}

function matching(records, where = {}) {
  return records.filter((record) => Object.entries(where).every(([field, { _eq }]) => record[field] === _eq));
}

function query(records, { where, orderBy: [order] = [], fields }) {
  const found = matching(records, where);
  if (order) found.sort((a, b) => (a[order.field] < b[order.field] === (order.direction === "asc") ? -1 : 1));
  return found.map((record) => Object.fromEntries(fields.map((field) => [field, record[field] ?? null])));
}

function targetOf(type) {
  const base = type.replaceAll(/[[\]!]/g, "");
  return /^(ID|String|Boolean|Int|Float|DateTime|JSONObject)$/.test(base) ? undefined : base;
}

/** A reference to one record goes by its key field, so `area` is listed as `areaId`. */
function references(models) {
  const reference = (model, { name, type }) => ({
    fromModelName: model.name,
    fromModelFieldName: type.startsWith("[") ? name : `${name}Id`,
    fromModelRelationType: type,
    toModelName: targetOf(type),
    toModelFieldName: "id",
  });
  return models.flatMap((model) =>
    model.fields.filter(({ type }) => targetOf(type)).map((field) => reference(model, field)),
  );
}

/** A shape that occurs once stays JSON, so a single record under a TRON heading is plain JSON. */
function toTron(root) {
  const counts = new Map();
  JSON.stringify(root, (_, value) => {
    const shape = value?.constructor === Object && Object.keys(value).join();
    if (shape) counts.set(shape, (counts.get(shape) ?? 0) + 1);
    return value;
  });
  const shapes = [...counts.keys()].filter((shape) => counts.get(shape) > 1);
  const className = (shape) => String.fromCharCode(65 + shapes.indexOf(shape));
  function write(value) {
    if (Array.isArray(value)) return `[${value.map(write)}]`;
    if (value?.constructor !== Object) return JSON.stringify(value ?? null);
    const shape = Object.keys(value).join();
    if (shapes.includes(shape)) return `${className(shape)}(${Object.values(value).map(write)})`;
    return `{${Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}:${write(inner)}`)}}`;
  }
  const classes = shapes.map((shape) => `class ${className(shape)}: ${shape}\n`).join("");
  return `${classes}${classes && "\n"}${write(root)}`;
}
