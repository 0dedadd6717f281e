// Writes src/api/schema.d.ts from the server's OpenAPI document.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const environments = [here("../../.venv/bin/python"), here("../../.venv/Scripts/python.exe")];
// For make, PYTHON is what .venv is made from; only .venv has the package.
const python = environments.find(existsSync) ?? process.env.PYTHON ?? "python3";

const document = execFileSync(python, ["-m", "speeltafel.web.openapi"], { encoding: "utf8" });
const types = await openapiTS(JSON.parse(document), { defaultNonNullable: false });
writeFileSync(here("../src/api/schema.d.ts"), astToString(types));
