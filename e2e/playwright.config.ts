import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/steps/system-programs.js';

export default defineConfig({
  globalSetup: './support/global-setup.ts',
  forbidOnly: true,
  // The one more uses the time in which another waits for a lease, a timer or the registry.
  workers: availableParallelism() + 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--in-process-gpu'] },
  },
  projects: [
    { name: 'install', testDir: 'install', timeout: 5 * 60_000 },
    // A spinner that turns has the browser draw sixty frames a second for as long as a test waits,
    // and axe would judge a colour that is still fading in too pale.
    { name: 'journeys', testDir: 'journeys', use: { contextOptions: { reducedMotion: 'reduce' } } },
    { name: 'screenshots', testDir: 'screenshots', timeout: 20 * 60_000 },
    { name: 'benchmark', testDir: 'benchmark', timeout: 60 * 60_000 },
    { name: 'live', testDir: 'live', timeout: 60 * 60_000 },
  ],
});
