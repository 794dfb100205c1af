// Preloaded into a process, this kills it at its Nth step of writing: halfway through a file, or on either
// side of a rename.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { writeFileSync, renameSync } = fs;
let left = Number(process.env.KILL_AT);

function step(path, lastAct = () => {}) {
  // What a studio writes as it starts is no step of a save.
  if (/\.schema\.json|studio\.txt/.test(path) || --left > 0) return;
  lastAct();
  process.kill(process.pid, 'SIGKILL');
}

fs.writeFileSync = (path, data, options) => {
  step(path, () => writeFileSync(path, data.slice(0, data.length / 2)));
  writeFileSync(path, data, options);
};
fs.renameSync = (from, to) => {
  step(to);
  renameSync(from, to);
  step(to);
};
syncBuiltinESMExports();
