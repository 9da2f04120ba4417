<script setup lang="ts">
import { ClipboardPaste, FolderOpen, Table2 } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { exampleIdSchema } from '@shared/contracts/examples'
import icon from '../../build/icon.svg'
import RecentFiles from '../project/RecentFiles.vue'
import RecoveryOffers from '../project/RecoveryOffers.vue'
import ExampleCard from './ExampleCard.vue'
import { useOpening } from './opening-store'
import WaysToLearn from './WaysToLearn.vue'

const opening = useOpening()
useEventListener(document, 'paste', () => opening.attempt || opening.openClipboard())
</script>

<template>
  <div class="start">
    <div class="column">
      <header>
        <img :src="icon" alt="" />
        <h1>Bootfold</h1>
        <p>Learn how well a model will predict, and how sure an estimate is.</p>
      </header>
      <RecoveryOffers />
      <section class="own-data" aria-label="Your data">
        <div>
          <h2>Start with your data</h2>
          <p class="hint">Drop a CSV or Excel file here. It never leaves your computer.</p>
        </div>
        <button class="button primary" @click="opening.chooseFile"><FolderOpen />Open a file…</button>
        <button class="button" @click="opening.openClipboard"><ClipboardPaste />Paste data</button>
        <button class="button" @click="opening.openBlank"><Table2 />Empty sheet</button>
      </section>
      <RecentFiles />
      <section aria-labelledby="examples-title">
        <h2 id="examples-title" class="overline">Or try an example</h2>
        <div class="examples">
          <ExampleCard v-for="id in exampleIdSchema.options" :id :key="id" @click="opening.openExample(id)" />
        </div>
      </section>
      <WaysToLearn />
    </div>
  </div>
</template>

<style scoped>
.start {
  display: grid;
  padding: 20px 32px;
  overflow-y: auto;
}

.column {
  display: grid;
  gap: 22px;
  width: min(860px, 100%);
  margin: auto;
}

header {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: 18px;
  align-items: center;

  img {
    grid-row: span 2;
    width: 60px;
  }

  h1 {
    font-size: 28px;
    font-weight: 680;
    letter-spacing: -0.025em;
    line-height: 1.2;
  }

  p {
    color: var(--muted);
    font-size: var(--text-large);
  }
}

.own-data {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 22px 24px;
  border: 1.5px dashed var(--line-strong);
  border-radius: var(--radius-large);

  div {
    flex: 1;
  }

  h2 {
    font-size: var(--text-large);
  }
}

.examples {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 14px;
  margin-top: 10px;
}
</style>
