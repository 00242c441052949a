// What a stand-in tenant holds: a small made-up factory, and as many generated models as a test asks for.
const AUDIT = "createdAt:DateTime! createdByUser:User! updatedByUser:User _metadata:Metadata";
const MODELS = {
  production: {
    Area: "name:String! parent:Area workcenters:[Workcenter!]!",
    Workcenter: "name:String! active:Boolean areaId:ID! area:Area! orders:[WorkOrder!]",
    WorkOrder:
      "number:String! quantity:Float due:DateTime workcenterId:ID workcenter:Workcenter product:Product! lots:[Lot!] planner:User",
    Downtime: "minutes:Int reason:String workcenter:Workcenter!",
  },
  inventory: {
    Product: "name:String! attributes:JSONObject",
    Lot: "code:String! product:Product! workOrder:WorkOrder bins:[Bin!]",
    Bin: "label:String! lots:[Lot!] transfers:[Transfer!]",
    Transfer: "quantity:Float source:Bin! target:Bin!",
  },
};
const SYSTEM_MODELS = {
  accessControl: { User: "email:String! roles:[Role!]", Role: "name:String! users:[User!]" },
  scheduling: { Schedule: "cron:String!" },
};

function model(module, name, spec) {
  const field = ([key, type]) => ({ name: key, type, description: `The ${key} (as in "a, b") of [${name}].` });
  const fields = `id:ID! ${spec}`.split(" ").map((pair) => field(pair.split(":")));
  return { module, name, description: `One ${name}.`, fields };
}

const modelsOf = (modules, more = "") =>
  Object.entries(modules).flatMap(([module, specs]) =>
    Object.entries(specs).map(([name, spec]) => model(module, name, spec + more)),
  );

const KINDS =
  "Plan Step Check Rule Batch Event Note Asset Shift Crew Tool Route Gauge Limit Sample Alert Task Code Rate Log".split(
    " ",
  );
const AREAS =
  "Quality Shipping Safety Energy Tooling Labor Sales Billing Design Service Audit Fleet Supply Recipe Packing".split(
    " ",
  );

/** Up to 300, twenty to a module. Each refers to one or two of its own module, and some to another module. */
function generated(count) {
  return Array.from({ length: count }, (_, index) => {
    const [area, place] = [AREAS[Math.floor(index / 20)], index % 20];
    const targets = new Set([place > 0 && area + KINDS[Math.floor((place - 1) / 3)]]);
    if (place % 4 === 3) targets.add(area + KINDS[place - 2]);
    if (place % 5 === 0) targets.add(AREAS[(index * 7) % Math.ceil(index / 20 || 1)] + KINDS[0]).add("Product");
    const links = [...targets]
      .filter(Boolean)
      .map((target) => ` ${target[0].toLowerCase()}${target.slice(1)}:${target}`);
    return model(area.toLowerCase(), area + KINDS[place], `name:String! amount:Float${links.join("")} ${AUDIT}`);
  });
}

export function plant(extraModels = 0) {
  const application = [...modelsOf(MODELS, ` ${AUDIT}`), ...generated(extraModels)];
  const modules = [...new Set(application.map(({ module }) => module))];
  const records = {
    ModuleGroup: [
      { id: "operations", name: "Operations" },
      { id: "system", name: "System" },
    ],
    Module: [
      ...modules.map((id) => ({ id, name: id[0].toUpperCase() + id.slice(1), moduleGroupId: "operations" })),
      { id: "internals", name: "Internals", moduleGroupId: "system" },
    ],
    Screen: [
      { id: "board", name: "Order Board, (live) [A]", moduleId: "production" },
      { id: "settings", name: "Platform Settings", moduleId: "internals" },
    ],
    DataModel: application.map(({ name, module }) => ({
      id: name.toLowerCase(),
      name,
      moduleId: module,
      dataModelTypeId: "setup",
    })),
    DataFlow: [
      { id: "closeOrder", name: "Close Order", moduleId: "production", dataFlowTypeId: "backend" },
      { id: "readScale", name: "Read Scale", moduleId: "production", dataFlowTypeId: "edge" },
      { id: "confirmScrap", name: "Confirm Scrap", moduleId: "production", dataFlowTypeId: "web" },
      { id: "nightly", name: "Nightly Export", moduleId: null, dataFlowTypeId: "backend" },
    ],
    DataFlowType: [
      { id: "backend", name: "Backend" },
      { id: "edge", name: "Edge" },
      { id: "web", name: "Webflow" },
    ],
    SavedTransform: [{ id: "yield", name: "Yield", scriptLanguageId: "JSONata" }],
    SavedQuery: [
      { id: "open", name: "Open Orders", savedQueryOperationTypeId: "query", queryText: "query { workOrder { id } }" },
    ],
    DocumentDesign: [],
    Area: [
      { id: "a1", name: 'Paint, "wet" side (B)' },
      { id: "a2", name: "Assembly" },
      { id: "a3", name: "Welding" },
    ],
  };
  const environment = { environment: "build", platformVersion: "2026.9.1", user: { name: "API User" } };
  return { environment, records, models: { application, system: modelsOf(SYSTEM_MODELS) } };
}
