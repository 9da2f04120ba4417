import { useEventListener, useIntervalFn } from '@vueuse/core'
import type { Ref } from 'vue'
import { HEADING_HEIGHT, type GridLayout } from './grid-layout'
import { covers, type Place, type Selection } from './selection'

export interface Hit extends Place {
  onHeading: boolean
  onNumber: boolean
}

/** Selects by click and drag: cells, whole columns by their headings, and whole rows by their numbers. */
export function useGridPointer(
  surface: Readonly<Ref<HTMLElement | null>>,
  layout: GridLayout,
  selection: Selection,
): (event: MouseEvent) => Hit {
  let drag: { start: Hit; latest: MouseEvent } | undefined

  function hitOf({ clientX, clientY }: MouseEvent): Hit {
    const { left = 0, top = 0 } = surface.value?.getBoundingClientRect() ?? {}
    const [x, y] = [clientX - left, clientY - top]
    return {
      row: layout.rowAt(y),
      column: layout.columnAt(x),
      onHeading: y < HEADING_HEIGHT,
      onNumber: x < layout.margin.value,
    }
  }

  function select({ onHeading, onNumber, ...from }: Hit, { row, column }: Place): void {
    if (onHeading && onNumber) selection.selectColumns(0, selection.last.column)
    else if (onHeading) selection.selectColumns(from.column, column)
    else if (onNumber) selection.selectRows(from.row, row)
    else selection.select(from, { row, column })
  }

  /** Also on a timer, so that holding the pointer past an edge keeps scrolling. */
  function follow(): void {
    if (!drag) return
    const { start } = drag
    const to = hitOf(drag.latest)
    select(start, to)
    layout.reveal({ row: start.onHeading ? undefined : to.row, column: start.onNumber ? undefined : to.column })
  }
  const scrolling = useIntervalFn(follow, 60, { immediate: false })

  useEventListener(surface, 'mousedown', (event) => {
    const hit = hitOf(event)
    const { rows, columns } = selection.block.value
    const isSelected = (hit.onHeading || covers(rows, hit.row)) && (hit.onNumber || covers(columns, hit.column))
    if (event.button !== 0) return void (isSelected || select(hit, hit))
    drag = { start: event.shiftKey ? { ...hit, ...selection.active.value } : hit, latest: event }
    select(drag.start, hit)
  })
  useEventListener('mousemove', (event) => {
    if (!drag) return
    drag.latest = event
    select(drag.start, hitOf(event))
    if (!scrolling.isActive.value) scrolling.resume()
  })
  useEventListener('mouseup', () => {
    drag = undefined
    scrolling.pause()
  })

  return hitOf
}
