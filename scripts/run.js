import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

/** Runs a program in the repository. Its output goes to stderr, which keeps `npm pack --json` readable. */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
      .on('error', reject)
      .on('close', (code) =>
        code === 0 ? resolve() : reject(new Error(`Failed: ${[command, ...args].join(' ')}`)),
      );
  });
}

/** Runs an installed package's command through Node itself, so that no shell is involved on any system. */
export function runTool(name, args, options) {
  const folder = join('node_modules', name);
  const { bin } = manifestOf(folder);
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return run(process.execPath, [join(root, folder, script), ...args], options);
}

export function exitWith(error) {
  console.error(error.message);
  process.exit(1);
}
