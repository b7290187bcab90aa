// Bundles the benchmark and the device comparison into build/, where they need nothing but Node.
import { build } from "esbuild";

await build({
  entryPoints: {
    bench: "bench/main.ts",
    "measure-m2t": "bench/measure-m2t.ts",
    "compare-devices": "scripts/compare-devices.ts",
  },
  outdir: "build",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
});
