import { resolve } from 'node:path'

export const alias: Record<string, string> = { '@shared': resolve('shared'), '@engine': resolve('electron/engine') }
