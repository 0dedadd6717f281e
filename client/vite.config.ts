import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";

/** The libraries and the font that are built in ask for their licences to travel along. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = Object.keys(dependencies).map(
      (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
    );
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [licences],
  base: "./",
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    outDir: "../src/speeltafel/web/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows data: for images only, so fonts must stay files.
    assetsInlineLimit: 0,
    // A home network serves HTTP/1.1, where many tiny files cost more than a few small ones.
    cssCodeSplit: false,
    rollupOptions: { output: { experimentalMinChunkSize: 4000 } },
    target: ["es2022", "safari16", "chrome105", "firefox121"],
  },
  server: {
    fs: { allow: [".", "../src/speeltafel/printing"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
