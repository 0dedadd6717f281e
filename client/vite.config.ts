/// <reference types="vitest/config" />
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin, type Rollup } from "vite";
import { packages } from "./package-lock.json";
import { chunkOf, slimFont } from "./scripts/firstPage";

export const STATIC = "../src/speeltafel/web/static";

/** The libraries and the font that are built in ask for their licences to travel along. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = Object.entries(packages)
      .filter(([folder, facts]) => folder && !("dev" in facts || "devOptional" in facts))
      .map(([folder]) => {
        const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
      });
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

function addLicences(bundle: Rollup.OutputBundle, texts: string[]): void {
  const file = bundle["licences.txt"] as Rollup.OutputAsset;
  file.source = [file.source, ...texts].join("\n\n");
}

const START_SWAGGER = `SwaggerUIBundle({
  url: new URL("api/v1/openapi.json", document.baseURI).href,
  dom_id: "#api",
  tryItOutEnabled: true,
  validatorUrl: null,
});`;

/** For the server's page about its API. These files come ready-made, and no other page loads them. */
const swagger: Plugin = {
  name: "swagger",
  generateBundle(_, bundle) {
    const terms = ["NOTICE", "LICENSE", "swagger-ui-bundle.js.LICENSE.txt"];
    const texts = terms.map((name) => readFileSync(`node_modules/swagger-ui-dist/${name}`, "utf8"));
    addLicences(bundle, ["Swagger UI", ...texts]);
    for (const name of ["swagger-ui-bundle.js", "swagger-ui.css"]) {
      const source = readFileSync(`node_modules/swagger-ui-dist/${name}`);
      this.emitFile({ type: "asset", fileName: `swagger/${name}`, source });
    }
    this.emitFile({ type: "asset", fileName: "swagger/start.js", source: START_SWAGGER });
  },
};

export default defineConfig({
  plugins: [licences, swagger, slimFont],
  base: "./",
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    outDir: STATIC,
    emptyOutDir: true,
    // The Content-Security-Policy allows data: for images only, so fonts must stay files.
    assetsInlineLimit: 0,
    // A home network serves HTTP/1.1, where many tiny files cost more than a few small ones.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rollupOptions: { output: { experimentalMinChunkSize: 4000, manualChunks: chunkOf } },
    target: ["es2022", "safari16", "chrome105", "firefox121"],
  },
  // No test is about speed, so a busy machine must not fail one.
  test: { testTimeout: 60_000 },
  server: {
    fs: { allow: [".", "../src/speeltafel/printing"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
