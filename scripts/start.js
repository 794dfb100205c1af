import { buildIfStale } from './build.js';
import { installIfMissing } from './install.js';
import { exitWith } from './run.js';

await installIfMissing().then(buildIfStale).catch(exitWith);
process.argv.splice(2, 0, 'studio');
await import('../dist/cli/main.js');
