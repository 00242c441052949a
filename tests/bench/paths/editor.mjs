import { path } from "../support/measure.mjs";
import { measurePageTools } from "../support/page-tools.mjs";

await path((box) => measurePageTools(box, "code-server"));
