<script lang="ts">
  import { place, placed } from '../layout.ts';
  import { TOAST_SLOTS, type Toast } from '../scene.ts';

  const { toasts }: { toasts: Toast[] } = $props();
</script>

<span class="heading">Jans scored</span>
{#each TOAST_SLOTS as slot (slot)}<span class="slot" style={placed(place(`toast-${slot}`))}></span>{/each}
<ul aria-live="polite">
  {#each toasts as { slot, name, quarter, points, double } (slot)}
    <li data-role="toast-{slot}" style={placed(place(`toast-${slot}`))} style:--tone="var(--{quarter}-jan)">
      <b>{name}</b>
      <span class={{ double }}>+{points} pts{double ? ' (double)' : ''}</span>
    </li>
  {/each}
</ul>

<style>
  .heading {
    position: absolute;
    top: 418px;
    left: 1054px;
    color: rgb(from var(--white-player) r g b / 55%);
    font-size: 11px;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  .slot,
  li {
    position: absolute;
    box-sizing: border-box;
    border: 1px solid rgb(255 255 255 / 5%);
    border-radius: 6px;
  }

  ul {
    margin: 0;
  }

  li {
    display: grid;
    align-content: center;
    padding-left: 14px;
    border-left: 3px solid var(--tone);
    background: linear-gradient(90deg, rgb(from var(--tone) r g b / 14%), transparent 45%)
      rgb(from var(--toast-colour) r g b / var(--toast-opacity));
    box-shadow:
      -4px 0 var(--glow-medium) -6px var(--tone),
      0 4px 16px #00000080;
  }

  b {
    font-size: 15px;
    font-weight: 600;
  }

  li span {
    color: var(--cyan);
    font: 13px var(--number-font);
  }

  li .double {
    color: var(--gold);
  }
</style>
