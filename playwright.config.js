import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that needs its second try is listed as flaky.
  retries: 1,
  // Shipping comes last: it compiles a clone, which starves the test beside it.
  projects: [
    { name: "site", testIgnore: "shipping.spec.js" },
    { name: "shipping", testMatch: "shipping.spec.js" },
  ],
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 15_000 },
});
