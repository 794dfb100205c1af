import { createJuice } from '../../../dist/index.js';
import { drive } from './drive.ts';

const { preset, effect, inputs, roles } = await (await fetch('/subject.json')).json();

await drive((stage) => {
  const juice = createJuice(preset, {
    stage,
    assetBase: `/presets/${preset.pack}.assets`,
    onError(error) {
      throw error;
    },
  });
  const hit = ({ element }, neighbors, damage) => juice.play('hit', { target: element, neighbors, damage });
  const other = (_, neighbors) => {
    const cast = roles.map(([name, { list }], index) => [name, list ? neighbors : neighbors[index % 8]]);
    juice.play(effect, { ...inputs, ...Object.fromEntries(cast) });
  };
  return { hit: effect ? other : hit };
});
