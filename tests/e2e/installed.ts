import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from './studio.ts';

/** Outside the checkout, and with a space in its path. `package.setup.ts` fills it. */
export const outside = join(
  tmpdir(),
  `juicebench test ${createHash('sha256').update(root).digest('hex').slice(0, 8)}`,
);
export const tarballFolder = join(outside, 'juicebench');
export const installed = join(outside, 'installed');

// What npm sets for the script that runs these tests would steer the npm that they call.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/i.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

/** Runs a line as a user's shell would. */
export function shell(line, cwd) {
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' });
  return { status, output: stripVTControlCharacters(stdout + stderr) };
}

export function mustRun(line, cwd) {
  const { status, output } = shell(line, cwd);
  if (status !== 0) throw new Error(`"${line}" exited with ${status}:\n${output}`);
  return output;
}

/** Starts a server by a shell line, and gives the first address that it prints. */
export async function serveBy(line, cwd) {
  const child = spawn(line, { cwd, env, shell: true, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise((found, failed) => {
    child.on('exit', (code) => failed(new Error(`"${line}" exited with ${code}.`)));
    child.stdout.on('data', (text) => {
      const link = /http:\/\/\S+/.exec(stripVTControlCharacters(String(text)));
      if (link) found(link[0]);
    });
  });
  let isStopped = false;
  const stop = async () => {
    if (isStopped) return;
    isStopped = true;
    // The shell, npx and the server are one process group.
    process.kill(-child.pid);
    await once(child, 'close');
  };
  return { url, stop };
}

/** An empty folder in which the installed package can be used. */
export function gameFolder() {
  return mkdtempSync(join(installed, 'game '));
}
