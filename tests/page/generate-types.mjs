/** Write the page's types from the API's schema. With --check, fail if they are stale and write nothing. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VENV_PYTHON = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
const PRINT_SCHEMA = "import json; from aggie.api.app import Api; print(json.dumps(Api().openapi()))";
const HEADER = "// Generated from the API's schema by `npm run types`. Do not edit.\n\n";

function schemaOfThisCheckout() {
  const python = process.env.PYTHON || join(ROOT, VENV_PYTHON);
  const env = { ...process.env, PYTHONPATH: join(ROOT, "src") };
  return execFileSync(python, ["-c", PRINT_SCHEMA], { env, encoding: "utf8", maxBuffer: Infinity });
}

function fileAsBlob(shape) {
  return shape.format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined;
}

const { values: options } = parseArgs({
  options: {
    check: { type: "boolean" },
    schema: { type: "string" },
    out: { type: "string", default: join(ROOT, "src/aggie/web/js/schema.d.ts") },
  },
});
const schemaText = options.schema ? readFileSync(options.schema, "utf8") : schemaOfThisCheckout();
const schema = JSON.parse(schemaText);
// Otherwise a request would have to give every field that has a default.
const nodes = await openapiTS(schema, { defaultNonNullable: false, transform: fileAsBlob });
const types = HEADER + astToString(nodes);

if (!options.check) {
  writeFileSync(options.out, types);
} else if (readFileSync(options.out, "utf8") !== types) {
  console.error(`${options.out} is stale. Run \`npm run types\` and commit the result.`);
  process.exitCode = 1;
}
