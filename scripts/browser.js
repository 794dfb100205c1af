import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './run.js';

const NAMES = [
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'chrome',
  'chrome.exe',
];

function findBrowser() {
  const { JUICEBENCH_BROWSER, CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const onWindows = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'));
  const elsewhere = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
  ];
  return JUICEBENCH_BROWSER || CHROME_PATH || [...onPath, ...onWindows, ...elsewhere].find(existsSync);
}

/** Launch options for Playwright. With no browser on the machine, it uses the one that it downloaded. */
export function browserOptions() {
  return {
    executablePath: findBrowser(),
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}

export async function installBrowserIfMissing() {
  if (findBrowser()) return;
  // Ubuntu's package of that name only points to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (isDebian && process.getuid() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run('apt-get', ['update', '-qq'], { env });
    await run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium'], { env });
  } else {
    await runTool('@playwright/test', ['install', 'chromium']);
  }
}
