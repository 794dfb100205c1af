<script lang="ts">
  import { source } from './source.ts';
  import Packs from '$lib/workbench/gallery/Packs.svelte';
</script>

<Packs {source} />
