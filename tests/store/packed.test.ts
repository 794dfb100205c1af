import { expect, test } from 'vitest';
import { packSystem, unpackSystem } from '../../src/lib/source/packed-system.ts';
import { starterPack } from '../starter.ts';

test('a system reaches the page as it was, and an approved layer travels once', () => {
  for (const system of starterPack('combat').systems) {
    const sent = JSON.stringify(packSystem(system));
    expect(unpackSystem(JSON.parse(sent))).toEqual(system);
    const again = { ...system, decisions: [...system.decisions, ...system.decisions] };
    expect(packSystem(again).layers).toEqual(JSON.parse(sent).layers);
  }
});
