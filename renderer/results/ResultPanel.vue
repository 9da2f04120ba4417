<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { reportOf } from '@shared/report/report-of'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import ReportView from './ReportView.vue'
import ResultActions from './ResultActions.vue'
import ResultStatus from './ResultStatus.vue'

const { entry } = defineProps<{ entry: AnalysisEntry }>()

const running = computed(() => entry.activity.value.state === 'running')
const preview = computed(() => (entry.activity.value.state === 'running' ? entry.activity.value.preview : undefined))
const result = computed(() => preview.value ?? entry.finished.value?.result)
const report = computed(() => result.value && reportOf(result.value))
const current = computed(() => !running.value && entry.isCurrent)

// The predictions for a second file are among the details, which are out of sight.
const panel = useTemplateRef('panel')
watch(
  () => entry.finished.value?.newData,
  (path) => path && panel.value?.querySelector('[role=tablist]')?.scrollIntoView({ behavior: 'smooth' }),
  { flush: 'post' },
)

// A button that reruns the analysis is removed or disabled as it is pressed, and the keyboard would lose its place.
watch(running, () => {
  if (running.value && panel.value?.querySelector('button:focus')) panel.value.focus({ preventScroll: true })
})
</script>

<template>
  <section ref="panel" class="results" aria-label="Results" :aria-busy="running" tabindex="0">
    <div class="page">
      <ResultStatus :entry />
      <ReportView
        v-if="report && result"
        :report
        :current
        :provisional="preview !== undefined"
        :class="{ stale: !current && !preview, running }"
      >
        <ResultActions :entry :result :current />
      </ReportView>
      <div v-else-if="running" class="placeholder">
        <div />
        <p>
          <span><LoaderCircle />Working it out. You can carry on in the meantime.</span>
        </p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.results {
  overflow: hidden scroll;
  outline-offset: -2px;
}

.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  max-width: 1080px;
  margin: 0 auto;
  padding: 18px 16px 40px 22px;
}

.stale {
  --text: var(--muted);

  color: var(--muted);
  filter: grayscale(1);

  &.running {
    transition: 0.2s 0.55s;
  }
}

.placeholder {
  display: grid;
  grid-template-rows: 90px 380px;
  gap: inherit;

  > * {
    display: grid;
    place-content: center;
    border-radius: var(--radius-large);
    background: var(--hover);
  }

  span {
    display: flex;
    gap: 8px;
    align-items: center;
    color: var(--muted);
    animation: var(--once-it-is-slow);
  }
}
</style>
