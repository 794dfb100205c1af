<script>
  import { createJuice } from 'juicebench';
  import preset from 'juicebench/presets/combat.json';

  let juice;
  let kills = $state(0);

  function juiced(stage) {
    juice = createJuice(preset, { stage });
    return juice.destroy;
  }

  async function strike({ currentTarget: target }) {
    await juice.play('hit', { target, damage: 42, hp: 6, element: 'water' }).cue('impact');
    kills++;
  }
</script>

<div id="stage" {@attach juiced}>
  {#each ['♜', '♞', '♛', '♝'] as glyph (glyph)}
    <button class="piece" onclick={strike}>{glyph}</button>
  {/each}
</div>
<p role="status">Kills: {kills}</p>
