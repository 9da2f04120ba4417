<script setup lang="ts">
import {
  AudioWaveform,
  ChartColumn,
  ChartSpline,
  Crosshair,
  Dices,
  EyeOff,
  House,
  Layers,
  ListX,
  MoveVertical,
  Scissors,
  Sparkles,
  Target,
} from '@lucide/vue'
import type { Component } from 'vue'
import { CATALOGUE, LESSON_IDS, type LessonId } from '@shared/contracts/lessons/catalogue'
import { useTable } from '../data/table-store'
import { useNavigation } from '../shell/navigation-store'
import ViewHeader from '../ui/ViewHeader.vue'
import { useLessons } from './lessons-store'

const ICONS: Record<LessonId, Component> = {
  'training-error': ChartSpline,
  'one-split': Scissors,
  'k-fold': Layers,
  leverage: MoveVertical,
  'finding-truth': Crosshair,
  'junk-predictors': ListX,
  'wrong-way': EyeOff,
  'one-resample': Dices,
  'two-worlds': ChartColumn,
  coverage: Target,
  blocks: AudioWaveform,
  flattery: Sparkles,
}

const [lessons, navigation, data] = [useLessons(), useNavigation(), useTable()]
</script>

<template>
  <div class="lessons">
    <ViewHeader title="Lessons" detail="See why resampling works, by playing with it.">
      <button v-if="!data.table" class="button quiet" @click="navigation.view = 'start'"><House />Start</button>
    </ViewHeader>
    <ul>
      <li v-for="(id, index) in LESSON_IDS" :key="id">
        <button class="card" :class="{ warm: CATALOGUE[id].topic === 'Bootstrap' }" @click="lessons.open(id)">
          <span class="top">
            <span class="icon"><component :is="ICONS[id]" /></span>
            <span class="overline">{{ index + 1 }} · {{ CATALOGUE[id].topic }}</span>
          </span>
          <strong>{{ CATALOGUE[id].title }}</strong>
          <span class="question">{{ CATALOGUE[id].question }}</span>
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.lessons {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

ul {
  display: grid;
  grid-auto-rows: minmax(min-content, 170px);
  grid-template-columns: repeat(4, minmax(0, 290px));
  gap: 14px;
  place-content: safe center;
  padding: 20px;
  overflow-y: auto;
}

.card {
  display: flex;
  flex-direction: column;
  gap: 6px;
  width: 100%;
  height: 100%;
  padding: 18px;

  &:hover {
    border-color: var(--accent);
    box-shadow: var(--shadow-raised);
  }
}

.top {
  display: flex;
  gap: 12px;
  align-items: center;
  margin-bottom: 8px;
}

.icon {
  display: flex;
  padding: 9px;
  border-radius: 10px;
  background: var(--accent-soft);
  color: var(--accent);

  .warm & {
    background: var(--warning-soft);
    color: var(--warning);
  }

  .lucide {
    width: 22px;
    height: 22px;
  }
}

strong {
  font-size: var(--text-large);
  font-weight: 620;
  line-height: 1.3;
}

.question {
  color: var(--muted);
}
</style>
