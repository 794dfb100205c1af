import { defineConfig } from '@playwright/test';
import { browserOptions, findFirefox } from './scripts/browser.js';

const executablePath = findFirefox();
const firefox = {
  name: 'firefox',
  testMatch: /(runtime-\w+|loop)\.spec\.ts/,
  use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath } },
} as const;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1440, height: 900 } },
  projects: [
    { name: 'chromium', use: { launchOptions: browserOptions() } },
    ...(executablePath ? [firefox] : []),
  ],
});
