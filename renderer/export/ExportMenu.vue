<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, useTemplateRef } from 'vue'
import type { MenuAction, MenuGroup } from './menu'

defineOptions({ inheritAttrs: false })
const { align = 'end' } = defineProps<{ groups: MenuGroup[]; align?: 'start' | 'end' }>()

const trigger = useTemplateRef('trigger')
const button = computed(() => trigger.value?.$el as HTMLElement | undefined)
// Outside a modal dialog the menu would be out of reach, and outside the landmark a screen reader may miss it.
const host = computed(() => button.value?.closest<HTMLElement>('dialog, main') ?? 'body')

function choose(action: MenuAction): unknown {
  // A dialog that the action opens gives the focus back to where it was, and the menu will be gone by then.
  button.value?.focus()
  return action.run()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger ref="trigger" class="button small" v-bind="$attrs"><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal :to="host">
      <DropdownMenuContent class="popup menu export-menu" :align :side-offset="4" :collision-padding="8">
        <DropdownMenuGroup v-for="({ title, lines }, index) in groups" :key="index" class="group">
          <DropdownMenuLabel v-if="title" class="overline">{{ title }}</DropdownMenuLabel>
          <template v-for="line in lines" :key="line.label">
            <div v-if="'formats' in line" class="line">
              <span aria-hidden="true">{{ line.label }}</span>
              <DropdownMenuItem
                v-for="format in line.formats"
                :key="format.label"
                class="format"
                :aria-label="`${line.label}: ${format.label}`"
                @select="choose(format)"
              >
                {{ format.label }}
              </DropdownMenuItem>
            </div>
            <DropdownMenuItem v-else @select="choose(line)">{{ line.label }}</DropdownMenuItem>
          </template>
        </DropdownMenuGroup>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
/* The menu is drawn outside this component, where scoped styles do not reach. Its height keeps it within the window. */
.export-menu {
  min-width: 200px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  overflow-y: auto;

  .group + .group {
    margin-top: 5px;
    padding-top: 5px;
    border-top: 1px solid var(--line);
  }

  .overline {
    padding: 5px 10px 2px;
  }

  .line {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 3px 5px 3px 10px;

    span {
      flex: 1;
      margin-right: 18px;
    }
  }

  .line .format {
    padding: 3px 9px;
    border: 1px solid var(--line);
    font-size: var(--text-small);
    font-weight: 500;

    &[data-highlighted] {
      border-color: var(--accent);
      background: var(--accent-soft);
      color: var(--accent);
    }
  }
}
</style>
