import { MAX_SWEEP } from '@shared/contracts/fields'
import { grouped } from '@shared/contracts/wording'
import { listOf } from './field'

/** Turns what is typed into a setting and back. Text that cannot be read is kept, so that the fault is reported. */
export interface Notation {
  read(text: string): unknown
  write(value: unknown): string
}

const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`
const ONE_NUMBER = new RegExp(`^${NUMBER}$`, 'i')
const RANGE = new RegExp(`^(${NUMBER})\\s*(?:-|–|:|to)\\s*(${NUMBER})(?:\\s*by\\s*(${NUMBER}))?$`, 'i')
const THOUSANDS = /^[1-9]\d{0,2}([, ]\d{3})+$/

export const TEXT: Notation = { read: (text) => text, write: String }

export const NUMERAL: Notation = {
  read(text) {
    const plain = THOUSANDS.test(text) ? text.replace(/\D/g, '') : text.replace(',', '.')
    return ONE_NUMBER.test(plain) ? Number(plain) : text
  },
  write: (value) => (typeof value === 'number' && value % 1000 === 0 ? grouped(value) : String(value)),
}

/** "3", "1-10", "1 to 21 by 2", "0.01, 0.1, 1", or several of those between commas. */
export const SWEEP: Notation = {
  read(text) {
    const values = text.split(/[,;]/).flatMap((part) => valuesIn(part.trim()))
    if (values.length === 0 || values.some(Number.isNaN)) return text
    return values.length === 1 ? values[0] : [...new Set(values)]
  },
  write(value) {
    const values = listOf<number>(value)
    const consecutive = values.length > 2 && values.every((next, index) => next === values[0] + index)
    return consecutive ? `${values[0]}-${values.at(-1)}` : values.join(', ')
  },
}

function valuesIn(part: string): number[] {
  const range = RANGE.exec(part)
  if (!range) return (part.match(/\S+/g) ?? []).map((word) => (ONE_NUMBER.test(word) ? Number(word) : NaN))
  const [from, to, step] = [range[1], range[2], range[3] ?? 1].map(Number)
  if (to < from || step <= 0) return [NaN]
  // One more than a sweep may have is enough for the schema to refuse it.
  const length = Math.min(MAX_SWEEP + 1, Math.floor((to - from) / step + 1e-9) + 1)
  return Array.from({ length }, (_, index) => Number((from + index * step).toPrecision(12)))
}
