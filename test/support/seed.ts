import fc from "fast-check";

fc.configureGlobal({ seed: 2023, numRuns: 200 });
