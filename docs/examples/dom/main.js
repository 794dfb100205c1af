import { createJuice } from 'juicebench';
import preset from 'juicebench/presets/combat.json';

const stage = document.querySelector('#stage');
const juice = createJuice(preset, { stage });

stage.addEventListener('click', ({ target }) => {
  if (!target.matches('.piece')) return;
  const neighbors = [...stage.querySelectorAll('.piece')].filter((piece) => piece !== target);
  juice.play('hit', { target, neighbors, damage: 42, hp: 6, element: 'fire' });
  // The death goes on with a copy, so the game need not wait for it.
  juice.play('death', { target });
  target.replaceWith(document.createElement('span'));
});
