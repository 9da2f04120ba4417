export interface MenuAction {
  label: string
  run(): unknown
}

/** One line of a menu: an action, or a subject with a small button for each format. */
export type MenuLine = MenuAction | { label: string; formats: MenuAction[] }

export interface MenuGroup {
  title?: string
  lines: MenuLine[]
}
