<script lang="ts">
  import { source } from '$lib/source/index.ts';
  import Packs from '$lib/workbench/gallery/Packs.svelte';
</script>

<Packs {source} />
