import { preset } from './hit/preset.ts';
import { bundle, gzipKb, openRig } from './hit/rig.ts';

/** The runtime's size as a game bundles it, and its heap as plays go by. */
export async function run() {
  const code = await bundle('./import-only.ts');
  console.log(
    `createJuice, worker included, minified and gzipped: ${gzipKb(code).toFixed(1)} kB (target 20)`,
  );

  const rig = await openRig();
  const page = await rig.open(code, 0, { preset });
  const session = await page.context().newCDPSession(page);
  await page.evaluate(async () => {
    const stage = document.body.appendChild(document.createElement('div'));
    stage.style.cssText = 'width:640px;height:640px';
    const { createJuice } = await import('/game.js');
    window.juice = createJuice((await (await fetch('/subject.json')).json()).preset, { stage });
    window.stage = stage;
  });
  const heaps = {};
  for (let plays = 2500; plays <= 12_500; plays += 2500) {
    await page.evaluate(async () => {
      let last;
      for (let index = 0; index < 2500; index++) {
        const target = window.stage.appendChild(document.createElement('div'));
        last = window.juice.play('hit', { target, neighbors: [target], damage: index });
        void last.finished.then(() => target.remove());
        if (index % 25 === 0) await new Promise(requestAnimationFrame);
      }
      await last.finished;
    });
    await session.send('HeapProfiler.collectGarbage');
    heaps[`after ${plays} plays`] = Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1000);
  }
  await rig.close();
  console.log('Heap, kB:', heaps);
}
