import { useEventListener } from '@vueuse/core'
import { nextTick, type Ref } from 'vue'
import { keysOf, type Command, type GridCommands } from './grid-commands'
import { GridKeys } from './grid-keys'
import type { GridLayout } from './grid-layout'
import type { Selection } from './selection'

interface Grid {
  scroller: Readonly<Ref<HTMLElement | null>>
  layout: GridLayout
  selection: Selection
  commands(): GridCommands
  /** Opens the active cell for typing. */
  begin(typed?: string): void
}

/** Listens to the keyboard and the Edit menu. Gives the function that moves on after a cell is entered. */
export function useGridInput({ scroller, layout, selection, commands, begin }: Grid): (key: KeyboardEvent) => void {
  const keys = new GridKeys(selection, () => layout.rowsInPage)
  /** After Escape, Tab leaves the grid from any cell. */
  let isLeaving = false

  function move(event: KeyboardEvent, typed = false): boolean {
    const moved = keys.move(event, typed)
    if (moved) void nextTick(() => layout.reveal(selection.far.value))
    return moved
  }

  function commandFor(pressed: string): Command | undefined {
    const { rows, columns } = selection.block.value
    const selecting: Record<string, () => void> = {
      'Ctrl+A': () => selection.selectColumns(0, selection.last.column),
      'Ctrl+Space': () => selection.selectColumns(columns.start, columns.start + columns.count - 1),
      'Shift+Space': () => selection.selectRows(rows.start, rows.start + rows.count - 1),
      Escape: () => selection.select(selection.active.value),
      F2: () => begin(),
    }
    if (pressed in selecting) return { label: pressed, run: selecting[pressed] }
    return Object.values(commands())
      .flat()
      .find((command) => command.keys === pressed)
  }

  function run(command: Command | undefined, event: Event): void {
    event.preventDefault()
    if (command && !command.disabled) command.run()
  }

  useEventListener(scroller, 'keydown', (event) => {
    const { key } = event
    if (key === 'Shift' || (isLeaving && key === 'Tab')) return
    isLeaving = key === 'Escape'
    const command = commandFor(keysOf(event))
    if (command) return run(command, event)
    if (move(event)) return event.preventDefault()
    // AltGr reports both Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
    // The key goes on to the editor, which has the focus by the time that it is typed.
    if (!isShortcut && ([...key].length === 1 || key === 'Dead' || key === 'Process')) begin('')
  })
  useEventListener(scroller, 'blur', () => (isLeaving = false))
  for (const [name, pressed] of [
    ['cut', 'Ctrl+X'],
    ['copy', 'Ctrl+C'],
    ['paste', 'Ctrl+V'],
  ] as const) {
    useEventListener(document, name, (event) => {
      if (document.activeElement === scroller.value) run(commandFor(pressed), event)
    })
  }

  return (event) => void move(event, true)
}
