import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf, root, run } from './run.js';

function isInstalled([name, version]) {
  const folder = join('node_modules', name);
  return existsSync(join(root, folder, 'package.json')) && manifestOf(folder).version === version;
}

/** Installs the pinned packages unless all of them are there. */
export async function installIfMissing() {
  const { dependencies, devDependencies } = manifestOf('.');
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.error('Installing packages...');
  // On Windows npm is a batch file, which only a shell can start.
  await run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], { shell: true });
}
