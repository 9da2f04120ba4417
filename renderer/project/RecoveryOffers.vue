<script setup lang="ts">
import { History } from '@lucide/vue'
import { quoted } from '@shared/contracts/wording'
import { useProject } from './project-store'

const project = useProject()
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
</script>

<template>
  <section v-if="project.recoverable.length" class="offers" aria-label="Unsaved work">
    <div v-for="work in project.recoverable" :key="work.id" class="offer">
      <History />
      <div>
        <h2 class="truncate">Unsaved work on {{ quoted(work.name) }}</h2>
        <p class="hint">Bootfold closed unexpectedly. Your work was kept as of {{ WHEN.format(work.time) }}.</p>
      </div>
      <button class="button primary" @click="project.recover(work)">Recover</button>
      <button class="button" @click="project.discard(work)">Discard</button>
    </div>
  </section>
</template>

<style scoped>
.offers {
  display: grid;
  gap: 8px;
}

.offer {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto auto;
  gap: 8px;
  align-items: center;
  padding: 12px 25px;
  border-radius: var(--radius-large);
  background: var(--warning-soft);

  > .lucide {
    width: 20px;
    height: 20px;
    margin-right: 6px;
    color: var(--warning);
  }
}
</style>
