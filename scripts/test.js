import { installBrowsersIfMissing } from './browser.js';
import { buildIfStale } from './build.js';
import { installIfMissing } from './install.js';
import { exitWith, run, runTool } from './run.js';

const shown = { stdio: ['ignore', 'inherit', 'inherit'] };
const failed = [];

async function step(name, start) {
  const startedMs = Date.now();
  const passed = await start().then(
    () => true,
    (error) => console.error(error.message),
  );
  if (!passed) failed.push(name);
  console.log(`${passed ? 'ok' : 'FAILED'}: ${name} (${Math.round((Date.now() - startedMs) / 1000)} s)`);
}

const tool = (name, ...args) => step(name, () => runTool(name, args, shown));

await installIfMissing().catch(exitWith);
const browsers = step('browsers', installBrowsersIfMissing);
await buildIfStale().catch(exitWith);

// Each of these keeps one core busy, while the test runners spread over all of them.
await Promise.all([
  tool('prettier', '--check', '.').then(() => tool('eslint', '--max-warnings', '0', '.')),
  tool('svelte-check', '--fail-on-warnings'),
]);
await tool('vitest', 'run');
await browsers;
await tool('@playwright/test', 'test');
await step('juicebench check', () => run(process.execPath, ['dist/cli/main.js', 'check'], shown));

if (failed.length > 0) exitWith(new Error(`Failed: ${failed.join(', ')}`));
