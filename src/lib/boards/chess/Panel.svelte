<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="veil">
  <div class="panel" role="dialog" aria-label={label}>{@render children()}</div>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    border-radius: 8px;
    background: #0a090e8c;
  }

  .panel {
    display: grid;
    justify-items: center;
    gap: 10px;
    min-width: 220px;
    padding: 24px 36px 28px;
    border: 1px solid #d2a856;
    border-radius: 6px;
    outline: 1px solid #d2a85644;
    outline-offset: -6px;
    background: radial-gradient(at 50% 0, #3b3122, #16141a 70%);
    box-shadow: 0 18px 50px #000b;
    color: #f6efdc;
  }
</style>
