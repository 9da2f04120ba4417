<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import readme from '../../README.md?raw'
import { fileNameOf } from '../ui/file-name'
import ModalDialog from '../ui/ModalDialog.vue'
import './manual-page.css'

const emit = defineEmits<{ close: [] }>()

// The README ends with the table of contents.
const placeOf = (file: string): number => readme.lastIndexOf(`(docs/${file})`)
const pages = import.meta.glob<{ title: string; html: string }>('../../docs/*.md', {
  eager: true,
  import: 'default',
})
const contents = Object.entries(pages)
  .map(([path, page]) => ({ ...page, file: fileNameOf(path) }))
  .sort((a, b) => placeOf(a.file) - placeOf(b.file))

const shown = shallowRef(contents[0])
const article = useTemplateRef('article')

/** The window never navigates, so links are followed here. */
async function follow(event: MouseEvent): Promise<void> {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  const [file, anchor] = decodeURI(href).split('#')
  shown.value = contents.find((page) => page.file === file) ?? shown.value
  await nextTick()
  article.value?.focus()
  article.value?.querySelector(anchor ? `[data-anchor="${anchor}"]` : 'h1')?.scrollIntoView()
}
</script>

<template>
  <ModalDialog title="Manual" style="--dialog-width: 1080px" @cancel="emit('close')">
    <div class="manual" @click="follow">
      <nav aria-label="Contents">
        <a v-for="page in contents" :key="page.file" :href="page.file" :aria-current="page === shown || undefined">
          {{ page.title }}
        </a>
      </nav>
      <!-- eslint-disable vue/no-v-html -- Our own pages, made at build time. -->
      <article ref="article" class="manual-page" tabindex="0" autofocus :aria-label="shown.title" v-html="shown.html" />
    </div>
    <template #buttons><button class="button" @click="emit('close')">Close</button></template>
  </ModalDialog>
</template>

<style scoped>
.manual {
  display: grid;
  grid-template-columns: 210px minmax(0, 1fr);
  gap: 24px;
  height: calc(100vh - 170px);
}

nav {
  padding: 3px;
  overflow-y: auto;

  a {
    display: block;
    padding: 6px 10px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;

    &:hover {
      background: var(--hover);
    }

    &[aria-current] {
      background: var(--accent-soft);
      font-weight: 600;
    }
  }
}
</style>
