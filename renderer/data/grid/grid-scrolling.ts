import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { GridLayout } from './grid-layout'

export function useGridScrolling(scroller: Readonly<Ref<HTMLElement | null>>, { across, down }: GridLayout): void {
  useEventListener(scroller, 'scroll', () => {
    across.followBar(scroller.value?.scrollLeft ?? 0)
    down.followBar(scroller.value?.scrollTop ?? 0)
  })
  // Where the scroll bar is to scale, the wheel still moves by its own pixels.
  useEventListener(scroller, 'wheel', (event) => {
    if (event.ctrlKey || (down.scale === 1 && across.scale === 1)) return
    event.preventDefault()
    const [x, y] = event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY]
    across.scrollTo(across.offset.value + x)
    down.scrollTo(down.offset.value + y)
  })
}
