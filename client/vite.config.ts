import { defineConfig } from "vite";

export default defineConfig({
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
    target: ["es2022", "safari16", "chrome105", "firefox110"],
  },
  server: {
    fs: { allow: [".", "../src/speeltafel/printing"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
