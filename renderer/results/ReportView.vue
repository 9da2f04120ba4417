<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, ref, watch } from 'vue'
import type { Report } from '@shared/report/report'
import BlockList from './BlockList.vue'
import WarningBox from './WarningBox.vue'

const { report, provisional } = defineProps<{ report: Report; current: boolean; provisional: boolean }>()

// What was set aside is routine. It follows the warnings that call for a decision, in a quieter colour.
const ROUTINE = ['rows-dropped', 'columns-left-out']
const notes = computed(() =>
  report.warnings
    .map((warning) => ({ warning, isRoutine: ROUTINE.includes(warning.code) && !warning.fixes?.length }))
    .sort((a, b) => Number(a.isRoutine) - Number(b.isRoutine)),
)

const details = computed(() => report.sections.slice(1))
const chosenTab = ref<string>()
const tab = computed({
  get: () =>
    Math.max(
      0,
      details.value.findIndex(({ title }) => title === chosenTab.value),
    ),
  set: (index) => (chosenTab.value = details.value[index].title),
})

// A section that a new setting has just added is the one to show. Previews lack some, so they do not count.
let known = details.value
watch(details, (now) => {
  if (provisional) return
  const added = now.filter(({ title }) => !known.some((section) => section.title === title))
  if (added.length === 1) chosenTab.value = added[0].title
  known = now
})
</script>

<template>
  <article>
    <div class="answer">
      <h2 class="for-screen-readers">{{ report.title }}</h2>
      <p class="summary"><strong v-if="provisional">So far: </strong>{{ report.summary.join(' ') }}</p>
      <p class="hint">{{ report.method }}</p>
    </div>
    <slot />
    <div v-if="notes.length && !provisional" class="warnings">
      <WarningBox
        v-for="{ warning, isRoutine } in notes"
        :key="warning.message"
        :warning
        :tone="isRoutine ? 'info' : 'warning'"
        :enabled="current"
      />
    </div>
    <BlockList :blocks="report.sections[0]?.blocks ?? []" :current />
    <TabsRoot v-if="details.length" v-model="tab">
      <TabsList class="tabs" aria-label="Details">
        <TabsTrigger v-for="({ title }, index) in details" :key="index" :value="index" class="tab">{{
          title
        }}</TabsTrigger>
      </TabsList>
      <TabsContent v-for="({ blocks }, index) in details" :key="index" :value="index" class="panel">
        <BlockList :blocks :current />
      </TabsContent>
    </TabsRoot>
  </article>
</template>

<style scoped>
article {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

.answer,
.warnings {
  display: grid;
  gap: 6px;
  overflow-wrap: anywhere;
  user-select: text;
}

strong {
  color: var(--accent);
}

.summary {
  font-size: var(--text-large);
  font-weight: 450;
  line-height: 1.5;
}

.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
  margin: 4px 0 14px;
  border-bottom: 1px solid var(--line);
}

.tab {
  margin-bottom: -1px;
  padding: 8px 0;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  font-weight: 500;

  &:hover {
    color: var(--text);
  }

  &[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
}

/* Keeps the page from jumping when a shorter tab is chosen. */
.panel:not([hidden]) {
  min-height: 60vh;
}
</style>
