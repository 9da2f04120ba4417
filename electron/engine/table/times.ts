import type { Column } from './table'

const TIME_NAME = /^(t|time|timestamp|date|year|yr|quarter|month|week|day|period|epoch)$/i

export function looksLikeTime({ name, type }: Column): boolean {
  return type === 'date' || (type === 'number' && TIME_NAME.test(name))
}
