// Renews the README's picture of the playground: npx tsx scripts/take-screenshot.ts
import { chromium } from "playwright-core";
import which from "which";
import { serve } from "../src/index.js";

await using server = await serve({ port: 0 });
await using browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? (await which("chromium")),
});
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(server.url);
await page.getByRole("button", { name: "Fahrrad" }).hover();
await page.locator("svg .lit").waitFor();
await page.screenshot({ path: "docs/images/playground.png", fullPage: true });
