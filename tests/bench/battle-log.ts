import { fold } from '../../src/lib/boards/battlefield/battle/fold.ts';
import { readLog } from '../../src/lib/boards/battlefield/battle/log.ts';
import { campsAt } from '../../src/lib/boards/battlefield/battle/moment.ts';
import { tuningOf } from '../../src/lib/boards/battlefield/tuning.ts';
import { simulate } from '../../src/lib/headless.ts';
import { longLog } from '../battle-log.ts';
import { starterPreset } from '../starter.ts';

function timed(work) {
  const startMs = performance.now();
  return [work(), performance.now() - startMs];
}

/** Reading and folding a battlefield log, and finding what shows at a time in it. */
export async function run() {
  const tuning = tuningOf(simulate(starterPreset('battlefield'), { events: [] }).values);
  const rows = {};
  for (const count of [1000, 10_000, 100_000, 400_000]) {
    const text = longLog(count);
    const [events, readMs] = timed(() => readLog(text));
    const [battle, foldMs] = timed(() => fold(events, tuning));
    const [, seeksMs] = timed(() => {
      for (let seek = 0; seek < 10_000; seek++)
        campsAt(battle, (battle.endMs * ((seek * 7919) % 10_000)) / 10_000);
    });
    rows[`${count} events`] = {
      MB: +(text.length / 1e6).toFixed(1),
      'read, ms': Math.round(readMs),
      'fold, ms': Math.round(foldMs),
      'the camps at a time, µs': +(seeksMs / 10).toFixed(1),
    };
  }
  console.table(rows);
}
