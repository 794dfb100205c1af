import { buildIfStale } from './build.js';
import { exitWith } from './run.js';

await buildIfStale().catch(exitWith);
