import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** Each folder may import only from those after it. */
const LAYERS = [
  ...["cli", "playground", "server", "experiment", "api", "pictures", "data", "neural", "setup"],
  ...["drg", "amalgam", "logical-form", "treebank", "trees", "metrics", "wordnet", "models"],
  ...["plots", "io"],
];

export default defineConfig(
  globalIgnores(["dist", "build", "runs"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { process: "readonly" } } },
  {
    files: ["src/**/*.{ts,tsx}", "scripts/**/*.ts", "bench/**/*.ts", "examples/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // With noUncheckedIndexedAccess, `!` is how an index is said to be in range.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  LAYERS.slice(1).map((layer, at) => ({
    files: [`src/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: LAYERS.slice(0, at + 1).map((above) => `**/${above}/**`) },
      ],
    },
  })),
);
