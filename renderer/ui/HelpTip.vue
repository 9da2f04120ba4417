<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'

defineProps<{ topic: string; text: string }>()
</script>

<template>
  <TooltipRoot disable-closing-trigger disable-hoverable-content>
    <TooltipTrigger class="help" :aria-label="`About ${topic}`"><CircleHelp /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="popup" side="right" :side-offset="6" :collision-padding="8">
        <p class="tip">{{ text }}</p>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style scoped>
.help {
  display: flex;
  border-radius: 50%;
  color: var(--muted);
  opacity: 0.75;
  cursor: help;

  .lucide {
    width: 13px;
    height: 13px;
  }
}

.tip {
  max-width: 280px;
  padding: 8px 12px;
}
</style>
