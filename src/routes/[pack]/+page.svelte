<script lang="ts">
  import { source } from '../source.ts';
  import PackPage from '$lib/workbench/gallery/PackPage.svelte';
  import Gallery from '$lib/workbench/gallery/Gallery.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

<PackPage {source} packId={params.pack} tab="Systems">
  {#snippet children(venue)}<Gallery {venue} />{/snippet}
</PackPage>
