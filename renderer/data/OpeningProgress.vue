<script setup lang="ts">
import { api } from '../api'
import { useOpening } from './opening-store'

const opening = useOpening()
</script>

<template>
  <div v-if="opening.progress !== undefined" class="popup opening">
    <span id="opening-label">Reading the file</span>
    <progress :value="opening.progress" aria-labelledby="opening-label" />
    <button class="button small" @click="api.cancelOpening()">Cancel</button>
  </div>
</template>

<style scoped>
.opening {
  display: grid;
  grid-template-columns: auto 200px auto;
  gap: 14px;
  align-items: center;
  padding: 10px 12px 10px 16px;
}
</style>
