import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These watch timers and the use of cores, so nothing may run beside them. */
const ALONE = ["test/neural/addon.test.ts"];

const project = (name, groupOrder, files) => ({
  extends: true,
  test: { name, sequence: { groupOrder }, ...files },
});

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Vitest would leave a core free, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 4),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      project("together", 0, { include: ["test/**/*.test.ts"], exclude: ALONE }),
      project("alone", 1, { include: ALONE }),
    ],
  },
});
