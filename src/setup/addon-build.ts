import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root.js";
export const ADDON_PATH: string = join(PACKAGE_ROOT, "build", "m2t.node");
export function explainLoadFailure(m: string): string { return m; }
