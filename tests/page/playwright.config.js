import { defineConfig } from "@playwright/test";
import { browsers } from "../../scripts/setup.js";

export default defineConfig({
  outputDir: "../../target/playwright",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 120000,
  expect: { timeout: 15000 },
  reporter: "dot",
  use: {
    viewport: { width: 360, height: 740 },
    locale: "en-GB",
    actionTimeout: 15000,
    launchOptions: { executablePath: browsers().CHROMIUM },
  },
});
