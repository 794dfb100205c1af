<!-- Scales what is laid out at a fixed size to fit its parent's box, which is also the "viewport" of its effects. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The share of the box that is left free on each side, for shake and debris. */
    margin?: number;
    children: Snippet<[viewport: HTMLElement]>;
  }

  let { margin = 0.03, children }: Props = $props();
  let viewport = $state<HTMLElement>();
  let boxWidth = $state(0);
  let boxHeight = $state(0);
  let width = $state(0);
  let height = $state(0);
  const scale = $derived(Math.min(boxWidth / width, boxHeight / height) * (1 - 2 * margin));
  // Until then it is unseen but at full size: a game that plays as it mounts must be able to measure its roles.
  const isMeasured = $derived(scale > 0 && scale < Infinity);
</script>

<div class="fit" bind:this={viewport} bind:clientWidth={boxWidth} bind:clientHeight={boxHeight}>
  <div
    class="content"
    style:transform="translate(-50%, -50%) scale({isMeasured ? scale : 1})"
    style:opacity={isMeasured ? null : 0}
    bind:offsetWidth={width}
    bind:offsetHeight={height}
  >
    {#if viewport}{@render children(viewport)}{/if}
  </div>
</div>

<style>
  .fit {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    contain: strict;
  }

  .content {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
  }
</style>
