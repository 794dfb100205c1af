<script lang="ts">
  import { resolve } from '$app/paths';
  import { describeProblem } from '../../preset/problem.ts';
  import { leadingVariant, waitingIn, type PackSummary } from '../../review/pack.ts';
  import type { PackSource } from '../../source/pack-source.ts';
  import Icon from '../controls/Icon.svelte';
  import Notice from '../controls/Notice.svelte';
  import Tile from './Tile.svelte';
  import { Visit } from './visit.svelte.ts';

  let { source, summary, wide }: { source: PackSource; summary: PackSummary; wide: boolean } = $props();
  const visit = new Visit(() => ({ source, packId: summary.id }));
  const { venue } = $derived(visit);
  const { id, title, description, systems, problems } = $derived(venue?.pack ?? summary);
  const waiting = $derived(venue ? waitingIn(venue.pack).length : 0);
  const approved = $derived(systems.filter(({ status }) => status === 'approved').length);

  /** The first system that has an effect to show stands for the pack. */
  const subject = $derived.by(() => {
    const shown = venue?.pack.systems.flatMap((system) => {
      const content = leadingVariant(system)?.content;
      return content ? [{ venue, system, content }] : [];
    });
    return shown?.find(({ content }) => Object.keys(content.effects).length) ?? shown?.[0];
  });
</script>

<Tile {title} {subject} {wide} aspect={16 / 10}>
  <p class="eyebrow">{systems.length} {systems.length === 1 ? 'system' : 'systems'} · {approved} approved</p>
  <h2 class={{ wide }}><a href={resolve('/[pack]', { pack: id })}>{title}</a></h2>
  <p class="dim">{description}</p>
  {#if problems[0]}<Notice tone="bad" message={describeProblem(problems[0])} />{/if}
  <div class={{ wide }}>
    <a class={['button', { primary: wide }]} href={resolve('/[pack]', { pack: id })}>See the systems</a>
    <a class="button" href={resolve('/[pack]/play', { pack: id })}><Icon name="play" />Play</a>
    <a class="button quiet" href={resolve('/[pack]/review', { pack: id })}>
      {#if waiting}<span>{waiting} to review</span>{:else}Picks{/if}
    </a>
  </div>
</Tile>

<style>
  h2 {
    font: 700 var(--text-xl) / 1.1 var(--font-display);
    letter-spacing: -0.01em;
  }

  h2.wide {
    font-size: clamp(var(--text-xl), 3vw, 40px);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding-top: var(--space-2);
  }

  div:not(.wide) {
    margin-top: auto;
  }

  span {
    color: var(--info);
  }
</style>
