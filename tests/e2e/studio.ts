import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';

export { expect } from '@playwright/test';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// To test without building: `JUICEBENCH_DIR=/tmp/packs npm run dev`, then run Playwright with one worker, the
// same JUICEBENCH_DIR, and JUICEBENCH_URL set to the address that Vite prints. Each test resets that folder.
const { JUICEBENCH_URL: devUrl, JUICEBENCH_DIR: devDir } = process.env;
const CLI = devUrl ? ['--import', 'tsx', 'src/cli/main.ts'] : ['dist/cli/main.js'];

/** A studio of the test's own, over a copy of the repository's packs. */
export class Studio {
  url = devUrl ?? '';
  private child;

  constructor(readonly dir: string) {}

  /** Runs a command on this studio's packs. */
  cli(...args) {
    return spawnSync(process.execPath, [...CLI, ...args, '--dir', this.dir], { cwd: root, encoding: 'utf8' });
  }

  /** Starts the studio: on a free port at first, and on the same one after `stop`. */
  async start(...args) {
    const port = this.url ? new URL(this.url).port : '0';
    this.child = spawn(process.execPath, [...CLI, 'studio', '--port', port, '--dir', this.dir, ...args], {
      cwd: root,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.url = await new Promise((found, failed) => {
      this.child.on('exit', (code) => failed(new Error(`The studio exited with ${code}.`)));
      this.child.stdout.on('data', (text) => {
        const link = /http:\/\/\S+/.exec(String(text));
        if (link) found(link[0]);
      });
    });
  }

  async stop() {
    if (this.child?.kill()) await once(this.child, 'exit');
  }
}

function emptiedDevDir() {
  if (!devDir || !resolve(devDir).startsWith(join(tmpdir(), '/'))) {
    throw new Error(`With JUICEBENCH_URL, set JUICEBENCH_DIR to a scratch folder in ${tmpdir()}.`);
  }
  if (resolve(devDir).startsWith(root)) throw new Error('JUICEBENCH_DIR must lie outside the repository.');
  for (const name of readdirSync(devDir)) rmSync(join(devDir, name), { recursive: true });
  return devDir;
}

/** Playwright's `test`, with `studio` running and `page.goto('/PACK/')` leading to it. */
export const test = base.extend<{ studio: Studio }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  studio: async ({}, use) => {
    const project = mkdtempSync(join(tmpdir(), 'juicebench-'));
    const studio = new Studio(devUrl ? emptiedDevDir() : join(project, 'presets'));
    cpSync(join(root, 'presets'), studio.dir, { recursive: true });
    if (!devUrl) await studio.start();
    await use(studio);
    await studio.stop();
    rmSync(project, { recursive: true, force: true });
  },
  baseURL: ({ studio }, use) => use(studio.url),
});
